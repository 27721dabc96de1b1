import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "error.already_done": "Ja estava fet.",
  "error.name_taken": "Aquest nom ja es fa servir.",
  "error.last_admin": "La quiniela necessita almenys un administrador. Abans, fes administrador algú altre.",
  "error.pool_full": "La quiniela ha arribat al màxim de membres.",
  "error.unknown_type": "Tria un dels tipus de jornada d'aquesta temporada.",
  "error.invalid_date": "Escriu una data i una hora vàlides.",
  "error.date_after_kickoff":
    "El partit {{match}} comença abans. Avança la data límit o edita l'hora d'aquest partit.",
  "error.matches_required": "Afegeix-hi almenys un partit.",
  "error.too_many_matches": "Una jornada pot tenir com a màxim {{limit}} partits.",
  "error.too_many_jornadas": "Una temporada pot tenir com a màxim {{limit}} jornades.",
  "error.invalid_match": "El partit {{match}} no és vàlid.",
  "error.team_required": "Escriu el nom de l'equip.",
  "error.team_too_long": "El nom d'un equip pot tenir com a màxim {{limit}} caràcters.",
  "error.stale_revision": "Ha canviat mentre hi treballaves.",
  "error.postpone_has_result":
    "El partit {{match}} té resultat. Per ajornar-lo, esborra'l abans a Resultats.",
  "error.reopen_has_results": "No es pot reobrir mentre tingui algun resultat. Esborra'l abans.",
  "error.reopen_has_live_scores":
    "No es pot reobrir mentre tingui algun marcador en directe. Esborra'l abans.",
  "error.match_has_result": "El partit {{match}} ja té resultat.",
  "error.reopen_needs_future_date": "Per reobrir-la, tria una data límit futura.",
  "error.jornada_closed": "La jornada està tancada.",
  "error.jornada_open": "La jornada encara està oberta.",
  "error.invalid_ruleset": "Les regles de puntuació no són vàlides.",
} satisfies Translation<typeof en>;
