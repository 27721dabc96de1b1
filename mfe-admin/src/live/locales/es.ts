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
  "live.failed": "No se ha guardado el marcador.",
} satisfies Translation<typeof en>;
