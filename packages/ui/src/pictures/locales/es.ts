import type { Translation } from "../../texts/messages";
import type en from "./en";

export default {
  "crop.zoom": "Zoom",
  "crop.x": "De izquierda a derecha",
  "crop.y": "De arriba abajo",
  "error.invalid_picture": "No se ha podido leer el archivo como imagen. Prueba con un JPEG o un PNG.",
} satisfies Translation<typeof en>;
