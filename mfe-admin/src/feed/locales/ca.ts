import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "feed.title": "Resultats automàtics",
  "feed.why": "Amb un token gratuït de football-data.org, els partits i els resultats arriben sols.",
  "feed.delayed":
    "Amb el pla gratuït els marcadors arriben amb retard. Per tenir els gols en directe cal un pla de pagament, o que els introdueixis tu.",
  "feed.credit": "Dades de futbol proporcionades per l'API de Football-Data.org",
  "feed.newSeason": "El token està desat, però aquesta temporada encara no segueix cap competició.",
  "feed.following": "Aquesta temporada segueix la competició {{competition}} {{year}} de football-data.org.",
  "feed.syncedAt": "Última sincronització: {{when}}",
  "feed.neverSynced": "Encara no s'ha sincronitzat.",
  "feed.nextAt": "Pròxima: {{when}}",
  "feed.lastFailed": "L'últim intent ha fallat.",
  "feed.setUp": "Configura",
  "feed.settings": "Configuració",
  "feed.syncNow": "Sincronitza ara",

  "feed.token": "Token de football-data.org",
  "feed.tokenHint":
    "El rebràs quan et registris a football-data.org. Es queda al servidor i no es torna a mostrar.",
  "feed.tokenKept": "Deixa'l buit per conservar el que hi ha desat.",
  "feed.competition": "Codi de la competició",
  "feed.competitionHint": "CL és la Lliga de Campions; PD, La Liga, i WC, el Mundial.",
  "feed.year": "Any en què comença la temporada",
  "feed.yearHint": "2026 per a la 2026-27.",
  "feed.save": "Desa i sincronitza",
  "feed.disconnect": "Oblida el token",

  "feed.noticeFailed": "L'última sincronització amb football-data.org ha fallat.",
  "feed.noticeScores_one": "Tens {{count}} resultat per confirmar.",
  "feed.noticeScores_other": "Tens {{count}} resultats per confirmar.",

  "feed.confirm": "Confirma",
  "feed.names_one":
    "Hi ha {{count}} nom d'equip nou en aquesta temporada. No s'afegirà cap partit fins que diguis quin equip és.",
  "feed.names_other":
    "Hi ha {{count}} noms d'equip nous en aquesta temporada. No s'afegirà cap partit fins que diguis quins equips són.",
  "feed.leftOut_one":
    "{{count}} partit de football-data.org no és en aquesta temporada: s'ha eliminat o cal que el revisis.",
  "feed.leftOut_other":
    "{{count}} partits de football-data.org no són en aquesta temporada: s'han eliminat o cal que els revisis.",
  "feed.otherSeason":
    "Els partits de football-data.org semblen d'una altra temporada, i no se'n sincronitza cap. Comprova l'any.",
  "feed.review": "Revisa",

  "error.invalid_token": "Enganxa només el token, sense espais a dins.",
  "error.invalid_competition": "Escriu un codi de 2 a 6 lletres o xifres, com ara CL.",
  "error.invalid_year": "Escriu un any de quatre xifres.",
  "error.sync_too_soon": "football-data.org limita les consultes. Torna-ho a provar d'aquí a {{seconds}} s.",
  "error.feed_bad_token": "football-data.org no accepta el token. Torna a enganxar-lo a la configuració.",
  "error.feed_not_in_plan": "El teu pla de football-data.org no inclou aquesta competició o temporada.",
  "error.feed_unknown_source":
    "football-data.org no coneix aquesta competició o temporada. Revisa el codi i l'any.",
  "error.feed_no_matches": "football-data.org encara no té cap partit d'aquesta temporada.",
  "error.feed_rate_limited": "El token s'ha fet servir massa sovint. El servidor espera i ho torna a provar.",
  "error.feed_provider_fault": "football-data.org té un problema. El servidor ho tornarà a provar.",
  "error.feed_unreachable": "football-data.org no ha respost. El servidor ho tornarà a provar.",
  "error.feed_redirected":
    "football-data.org ha indicat una altra adreça. El token no s'envia enlloc més, i el servidor no hi ha anat.",
  "error.feed_too_large": "La resposta de football-data.org passava de 5 MB i no s'ha llegit.",
  "error.feed_unreadable":
    "No s'ha pogut llegir la resposta de football-data.org. El servidor ho tornarà a provar.",
} satisfies Translation<typeof en>;
