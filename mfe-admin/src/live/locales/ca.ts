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
  "live.undo": "Desfés el final",
  "live.waiting": "El marcador encara no s'ha desat. S'enviarà sol tan aviat com es pugui.",
  "live.arrived": "El marcador ja s'ha desat.",
  "live.lost": "No s'ha desat el teu marcador: {{matches}}.",
} satisfies Translation<typeof en>;
