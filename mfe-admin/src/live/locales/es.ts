import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "live.title": "En directo · {{jornada}}",
  "live.hint":
    "Todos ven cada gol al instante, como provisional. «Final» convierte el marcador en el resultado.",
  "live.plus": "Gol: {{team}}",
  "live.minus": "Quitar un gol: {{team}}",
  "live.start": "Empezar",
  "live.clear": "Borrar el marcador",
  "live.final": "Final",
  "live.state.off": "Por jugar",
  "live.state.open": "Aún abierto",
  "live.state.on": "En juego",
  "live.state.unsent": "Sin guardar",
  "live.state.over": "Terminado",
  "live.undo": "Deshacer el final",
  "live.waiting": "El marcador aún no se ha guardado. Se enviará solo en cuanto se pueda.",
  "live.arrived": "El marcador ya se ha guardado.",
  "live.lost": "No se ha guardado tu marcador: {{matches}}.",
} satisfies Translation<typeof en>;
