import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "moves.title": "Aquest canvi afecta els punts",
  "moves.gain_one": "{{count}} jugador guanya punts.",
  "moves.gain_other": "{{count}} jugadors guanyen punts.",
  "moves.lose_one": "{{count}} jugador perd punts.",
  "moves.lose_other": "{{count}} jugadors perden punts.",
  "moves.told": "Cadascú rebrà un avís amb els punts i el motiu.",
} satisfies Translation<typeof en>;
