import type { Translation } from "../texts/messages";
import type en from "./en";

export default {
  "common.loading": "Carregant…",
  "common.loadFailed": "No s'ha pogut carregar.",
  "common.retry": "Torna-ho a provar",
  "common.cancel": "Cancel·la",
  "common.close": "Tanca",
  "common.you": "tu",
  "common.findPlayer": "Cerca un jugador",
  "common.nobodyFound": "No hi ha ningú amb aquest nom.",
  "common.showMore": "Mostra'n més (en queden {{count}})",
  "common.points_one": "{{count}} pt",
  "common.points_other": "{{count}} pts",
  "common.minutes90": "Compta el resultat dels 90 minuts més el temps afegit, sense pròrroga ni penals.",
  "common.minutes120": "Compta el resultat després de la pròrroga, si n'hi ha, sense els penals.",
  "common.goalsOf": "Gols: {{team}}",
  "common.goalsHint":
    "Cada xifra passa a la casella següent. Per a deu gols o més, torna-hi, posa el cursor darrere de la xifra i escriu la segona.",

  "type.Fase de Liga": "Fase de Lliga",
  "type.Play-offs": "Play-offs",
  "type.Octavos": "Vuitens de final",
  "type.Quartos": "Quarts de final",
  "type.Semis": "Semifinals",
  "type.Final": "Final",

  "status.postponed": "Ajornat",
  "status.void": "Anul·lat",

  "error.offline": "No hi ha connexió amb el servidor.",
  "error.server_fault": "El servidor ha tingut un problema. Torna-ho a provar d'aquí a un moment.",
  "error.rate_limited": "Massa intents. Espera un minut i torna-ho a provar.",
  "error.too_large": "És massa gran per enviar-ho.",
  "error.unexpected": "Ha passat alguna cosa inesperada.",
  "error.invalid_body": "El servidor no ha entès la petició.",
  "error.unauthenticated": "La sessió ha caducat. Torna a entrar.",
  "error.forbidden": "No tens permís per fer-ho.",
  "error.not_found": "Ja no existeix.",
  "error.season_finished": "Aquesta temporada s'ha acabat i no es pot canviar.",
  "error.name_required": "El nom no pot quedar buit.",
  "error.name_too_long": "Un nom pot tenir com a màxim {{limit}} caràcters.",
  "error.unknown_rule": "No s'ha pogut carregar la regla de puntuació {{subject}}.",
  "error.rule_failed": "La regla de puntuació {{subject}} ha fallat.",
  "error.unknown_match": "S'ha eliminat un dels partits.",
  "error.invalid_score": "Partit {{match}}: els gols han de ser nombres enters de 0 a {{limit}}.",
} satisfies Translation<typeof en>;
