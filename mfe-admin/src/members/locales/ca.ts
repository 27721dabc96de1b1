import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "members.roles":
    "Un administrador gestiona la quiniela, i juga si no és també espectador. Un espectador ho veu tot però no fa pronòstics; si torna a jugar, recupera els punts.",
  "members.search": "Cerca per nom o correu",
  "members.show": "Mostra",
  "members.everyone": "Tothom",
  "members.admins": "Administradors",
  "members.viewers": "Espectadors",
  "members.count_one": "{{count}} membre",
  "members.count_other": "{{count}} membres",
  "members.noneFound": "Cap membre no coincideix amb la cerca.",
  "members.rolesOf": "Rols: {{name}}",
  "members.admin": "Administrador",
  "members.viewer": "Espectador",
  "members.done": "{{name}}: rol desat.",
  "members.failed": "No s'ha pogut canviar el rol.",
  "members.stepDownTitle": "Vols deixar d'administrar?",
  "members.stepDownEffect":
    "Perdràs l'accés a aquesta pàgina, i només un altre administrador te'l podrà tornar.",
  "members.stepDown": "Deixa d'administrar",
} satisfies Translation<typeof en>;
