import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "season.name": "Nombre de la temporada",
  "season.minutes": "Qué resultado cuenta",
  "season.after90": "El de los 90 minutos",
  "season.after120": "El de los 120 minutos",
  "season.resultsStay": "Los resultados ya guardados no cambian.",
  "season.submit": "Guardar",
  "season.done": "Temporada guardada.",
  "season.failed": "No se ha podido guardar la temporada.",
} satisfies Translation<typeof en>;
