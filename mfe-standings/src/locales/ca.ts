import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import { tableTexts } from "../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.ca,

  "standings.afterJornada": "després de la {{name}}",
  "standings.afterRound": "després de «{{name}}»",
  "standings.myPlace_one": "Ets a la posició {{rank}} de {{players}}, amb {{count}} punt.",
  "standings.myPlace_other": "Ets a la posició {{rank}} de {{players}}, amb {{count}} punts.",
  "standings.adjusted_one": "Els totals inclouen {{count}} ajust",
  "standings.adjusted_other": "Els totals inclouen {{count}} ajustos",
  "standings.questions_one": "Els totals inclouen {{count}} pregunta extra",
  "standings.questions_other": "Els totals inclouen {{count}} preguntes extra",
  "standings.questionsNote": "Els punts de qui ha encertat.",
  "standings.adjustedBy": "Punts que un administrador ha donat o tret a mà. L'historial diu qui ha estat.",
  "standings.live": "En joc · provisional",
  "tables.label": "Classificacions",
  "tables.season": "Temporada",
  "tables.jornada": "Jornada",
  "tables.period": "Període",
  "tables.groups": "Grups",
  "tables.previous": "Jornada anterior",
  "tables.next": "Jornada següent",
  "tables.notStarted": "Aquí encara no hi ha cap partit amb marcador.",
  "tables.unknown": "La jornada o el grup que demana aquesta adreça no existeix.",
  "tables.matchesOnly": "Aquí només compten els punts dels partits.",
  "tables.meanNote": "Cada grup puntua la mitjana dels seus jugadors.",
  "race.title": "Encara poden guanyar",
  "race.exactly": "{{count}} de {{players}}",
  "race.atMost": "com a màxim {{count}} de {{players}}",
  "race.ifVoid": "si el partit {{match}} continua anul·lat",
  "race.ifAllVoid": "si els {{count}} partits anul·lats no es juguen",
  "race.winner": "{{name}} guanya la quiniela",
  "race.shared": "Comparteixen la primera posició",
  "race.in": "Continues en la lluita.",
  "race.out": "Ja no pots acabar en primera posició.",
  "race.exactNote": "Segons els resultats finals. Els partits en joc no compten.",
  "race.boundNote":
    "La resta ja no pot atrapar el líder ni guanyant tots els punts que queden. Els partits en joc no compten.",
} satisfies Translation<typeof en>;
