import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "live.title": "En directe · {{jornada}}",
  "live.hint":
    "Tothom veu cada gol a l'instant, com a provisional. «Final» converteix el marcador en el resultat.",
  "live.plus": "Gol: {{team}}",
  "live.minus": "Treu un gol: {{team}}",
  "live.start": "Comença",
  "live.clear": "Esborra el marcador",
  "live.final": "Final",
  "live.state.off": "Per jugar",
  "live.state.open": "Encara obert",
  "live.state.on": "En joc",
  "live.state.unsent": "Sense desar",
  "live.state.over": "Acabat",
  "live.failed": "No s'ha desat el marcador.",
} satisfies Translation<typeof en>;
