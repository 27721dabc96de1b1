import type { Translation } from "../../texts/messages";
import type en from "./en";

export default {
  "crop.zoom": "Zoom",
  "crop.x": "D'esquerra a dreta",
  "crop.y": "De dalt a baix",
  "error.invalid_picture": "No s'ha pogut llegir el fitxer com a imatge. Prova-ho amb un JPEG o un PNG.",
} satisfies Translation<typeof en>;
