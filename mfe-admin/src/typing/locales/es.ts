import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "typing.question": "¿Descartar lo que has escrito?",
  "typing.keep": "Seguir editando",
  "typing.discard": "Descartar",
} satisfies Translation<typeof en>;
