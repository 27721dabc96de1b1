import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "season.name": "Nom de la temporada",
  "season.minutes": "Quin resultat compta",
  "season.after90": "El dels 90 minuts",
  "season.after120": "El dels 120 minuts",
  "season.resultsStay": "Els resultats que ja s'han desat no canvien.",
  "season.submit": "Desa",
  "season.done": "Temporada desada.",
  "season.failed": "No s'ha pogut desar la temporada.",
} satisfies Translation<typeof en>;
