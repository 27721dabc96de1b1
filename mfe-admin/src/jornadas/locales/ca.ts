import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "jornadas.count_one": "{{count}} jornada",
  "jornadas.count_other": "{{count}} jornades",
  "jornadas.empty": "Importa tota una temporada des d'un fitxer, o crea la primera jornada a mà.",
  "jornadas.import": "Importa",
  "jornadas.importSeason": "Importa una temporada",
  "jornadas.matches_one": "{{count}} partit",
  "jornadas.matches_other": "{{count}} partits",
  "jornadas.open": "Oberta",
  "jornadas.partlyOpen_one": "{{count}} partit encara obert",
  "jornadas.partlyOpen_other": "{{count}} partits encara oberts",
  "jornadas.awaiting_one": "Tancada · falta {{count}} resultat",
  "jornadas.awaiting_other": "Tancada · falten {{count}} resultats",
  "jornadas.finished": "Acabada",
} satisfies Translation<typeof en>;
