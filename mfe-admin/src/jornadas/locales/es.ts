import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "jornadas.count_one": "{{count}} jornada",
  "jornadas.count_other": "{{count}} jornadas",
  "jornadas.empty": "Importa toda una temporada desde un archivo, o crea la primera jornada a mano.",
  "jornadas.import": "Importar",
  "jornadas.importSeason": "Importar una temporada",
  "jornadas.matches_one": "{{count}} partido",
  "jornadas.matches_other": "{{count}} partidos",
  "jornadas.open": "Abierta",
  "jornadas.partlyOpen_one": "{{count}} partido aún abierto",
  "jornadas.partlyOpen_other": "{{count}} partidos aún abiertos",
  "jornadas.awaiting_one": "Cerrada · falta {{count}} resultado",
  "jornadas.awaiting_other": "Cerrada · faltan {{count}} resultados",
  "jornadas.finished": "Terminada",
} satisfies Translation<typeof en>;
