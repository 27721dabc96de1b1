import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "typing.question": "Vols descartar el que has escrit?",
  "typing.keep": "Continua editant",
  "typing.discard": "Descarta",
} satisfies Translation<typeof en>;
