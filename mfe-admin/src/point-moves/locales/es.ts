import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "moves.title": "Este cambio mueve puntos",
  "moves.gain_one": "{{count}} jugador gana puntos.",
  "moves.gain_other": "{{count}} jugadores ganan puntos.",
  "moves.lose_one": "{{count}} jugador pierde puntos.",
  "moves.lose_other": "{{count}} jugadores pierden puntos.",
  "moves.told": "Cada uno recibirá un aviso que dice cuántos y por qué.",
} satisfies Translation<typeof en>;
