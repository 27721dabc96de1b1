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

  "members.accountOf": "Cuenta: {{name}}",
  "members.claim": "Aún no ha entrado",
  "members.login": "Entra con enlace, sin email",
  "addMember.title": "Añadir por nombre",
  "addMember.explanation":
    "No hace falta ningún email. Sale en la clasificación al momento. Envíale un enlace para que juegue desde su móvil, o introduce los pronósticos que te envíe.",
  "addMember.firstName": "Nombre",
  "addMember.lastName": "Apellidos (opcional)",
  "addMember.submit": "Añadir",
  "addMember.done": "{{name}} ya está en la quiniela.",
  "addMember.failed": "No se ha podido añadir al miembro.",
  "accessLink.claim": "Enlace de acceso",
  "accessLink.claimEffect":
    "{{name}} abre este enlace y ya puede jugar, sin email ni contraseña, y conserva todos sus pronósticos y puntos. No lo envíes a nadie más.",
  "accessLink.login": "Enlace nuevo",
  "accessLink.loginEffect":
    "Con este enlace, {{name}} vuelve a entrar, y se cierra la sesión en sus otros dispositivos. No lo envíes a nadie más. En el historial se verá que lo has creado tú.",
  "accessLink.password": "Enlace de contraseña",
  "accessLink.passwordEffect":
    "Con este enlace, {{name}} elige una nueva contraseña. No lo envíes a nadie más. En el historial se verá que lo has creado tú.",
  "accessLink.make": "Crear el enlace",
  "accessLink.label": "Enlace de un solo uso",
  "accessLink.expires":
    "Sirve una sola vez, hasta el {{date}}. No se volverá a mostrar; si creas otro, este se anula.",
  "accessLink.done": "Hecho",
  "accessLink.failed": "No se ha podido crear el enlace.",
  "removal.title": "¿Dar de baja a {{name}}?",
  "removal.noPicks": "Se eliminará su cuenta. Esta temporada no tiene ningún pronóstico.",
  "removal.picks_one": "Se eliminará su cuenta, con {{count}} pronóstico y sus puntos de esta temporada.",
  "removal.picks_other": "Se eliminará su cuenta, con {{count}} pronósticos y sus puntos de esta temporada.",
  "removal.finishedSeasons": "Las temporadas terminadas no cambian.",
  "removal.final":
    "No se puede deshacer. Para quitar a alguien de la clasificación sin que pierda sus puntos, hazlo espectador.",
  "removal.submit": "Dar de baja",
  "removal.done": "Se ha dado de baja a {{name}}.",
  "removal.failed": "No se ha podido dar de baja.",
  "error.member_unclaimed":
    "Un administrador necesita email y contraseña. Puede añadirlos en su perfil, una vez haya entrado con su enlace.",

  "unsuitable.picture": "Quitar la foto",
  "unsuitable.nickname": "Quitar el apodo",
  "unsuitable.effect": "{{name}} podrá elegir de nuevo. En el historial constará que lo has quitado tú.",
  "unsuitable.failed": "No se ha podido quitar.",
} satisfies Translation<typeof en>;
