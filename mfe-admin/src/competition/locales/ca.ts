import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "competition.champions-league": "Champions League",
  "competition.laliga": "LaLiga",
  "competition.premier-league": "Premier League",
  "competition.world-cup": "Mundial",
  "competition.euro": "Eurocopa",
  "competition.bundesliga": "Bundesliga",
  "competition.serie-a": "Serie A",
  "competition.ligue-1": "Ligue 1",
  "competition.primeira-liga": "Primeira Liga",
  "competition.eredivisie": "Eredivisie",
  "competition.segunda": "Segona Divisió",

  "competition.none": "D'una llista",
  "competition.noneHint":
    "La Champions, les lligues principals, el Mundial o l'Eurocopa, sense haver de buscar cap fitxer.",
  "competition.choose": "Tria una competició",
  "competition.change": "Canvia la competició o les rondes",
  "competition.refresh": "Actualitza",
  "competition.refreshHint":
    "Porta els horaris, sortejos i resultats nous. Els fitxers els mantenen voluntaris, i poden anar dies o setmanes endarrerits.",
  "competition.written_one": "S'ha afegit o canviat {{count}} jornada.",
  "competition.written_other": "S'han afegit o canviat {{count}} jornades.",
  "competition.upToDate": "openfootball no té res de nou.",
  "competition.review": "Cal que revisis el que hi ha a sota.",
  "competition.credit": "Els partits de la llista provenen del projecte",
  "competition.skipped_one": "Queda fora {{count}} jornada d'una ronda que no jugueu.",
  "competition.skipped_other": "Queden fora {{count}} jornades de rondes que no jugueu.",

  "competition.unreadable":
    "No s'ha pogut llegir el fitxer que té openfootball. Pots fer servir un fitxer teu, text enganxat o els resultats automàtics.",
  "error.competition_missing":
    "openfootball encara no en té el fitxer. Mentrestant pots fer servir un fitxer teu, text enganxat o els resultats automàtics.",
  "error.competition_unreachable":
    "El servidor no ha pogut connectar amb openfootball. Torna-ho a provar, o fes servir un fitxer, text enganxat o els resultats automàtics.",
  "error.competition_too_large":
    "La resposta que ha enviat openfootball és massa gran per ser una temporada. Fes servir un fitxer, text enganxat o els resultats automàtics.",
  "error.competition_unknown": "Aquesta competició no és a la llista.",
} satisfies Translation<typeof en>;
