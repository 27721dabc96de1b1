import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "members.roles":
    "Un administrador gestiona la quiniela, y juega si no es también espectador. Un espectador lo ve todo pero no pronostica; si vuelve a jugar, recupera sus puntos.",
  "members.search": "Buscar por nombre o email",
  "members.show": "Mostrar",
  "members.everyone": "Todos",
  "members.admins": "Administradores",
  "members.viewers": "Espectadores",
  "members.count_one": "{{count}} miembro",
  "members.count_other": "{{count}} miembros",
  "members.noneFound": "Ningún miembro coincide con la búsqueda.",
  "members.rolesOf": "Roles: {{name}}",
  "members.admin": "Administrador",
  "members.viewer": "Espectador",
  "members.done": "{{name}}: rol guardado.",
  "members.failed": "No se ha podido cambiar el rol.",
  "members.stepDownTitle": "¿Dejar de administrar?",
  "members.stepDownEffect": "Perderás el acceso a esta página, y solo otro administrador podrá devolvértelo.",
  "members.stepDown": "Dejar de administrar",
} satisfies Translation<typeof en>;
