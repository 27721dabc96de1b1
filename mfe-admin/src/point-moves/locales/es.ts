import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "moves.title": "Este cambio afecta a los puntos",
  "moves.gain_one": "{{count}} jugador gana puntos.",
  "moves.gain_other": "{{count}} jugadores ganan puntos.",
  "moves.lose_one": "{{count}} jugador pierde puntos.",
  "moves.lose_other": "{{count}} jugadores pierden puntos.",
  "moves.told": "Cada uno recibirá un aviso con los puntos y el motivo.",
} satisfies Translation<typeof en>;
