import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "results.title": "Resultats · {{jornada}}",
  "results.clear": "Esborra",
  "results.undo": "Desfés",
  "results.was": "Desat: {{score}}",
  "results.submit": "Desa els resultats",
  "results.done_one": "S'ha desat {{count}} resultat.",
  "results.done_other": "S'han desat {{count}} resultats.",
  "results.failed": "No s'ha pogut desar el resultat.",
  "results.halfFilled_one": "No s'ha desat, perquè hi falten els gols d'un equip: {{matches}}.",
  "results.halfFilled_other": "No s'han desat, perquè hi falten els gols d'un equip: {{matches}}.",
  "results.stillOpen": "La jornada encara està oberta",
  "results.willClose":
    "Un resultat la tanca: els jugadors ja no podran canviar els pronòstics, i quedaran a la vista de tothom.",
  "results.saveAndClose": "Desa i tanca-la",
  "results.matchesOpen_one": "El partit encara està obert",
  "results.matchesOpen_other": "Els partits encara estan oberts",
  "results.willCloseMatches_one":
    "Un marcador tanca {{matches}}, i tothom en veurà els pronòstics. No es tanca cap altre partit.",
  "results.willCloseMatches_other":
    "Un marcador tanca {{matches}}, i tothom en veurà els pronòstics. No es tanca cap altre partit.",
  "results.saveAndCloseMatches_one": "Desa i tanca'l",
  "results.saveAndCloseMatches_other": "Desa i tanca'ls",
} satisfies Translation<typeof en>;
