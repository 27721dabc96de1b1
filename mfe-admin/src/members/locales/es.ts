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
  "removal.submit": "Dar de baja",
  "merge.title": "Fusionar a {{name}}",
  "merge.other": "Es la misma persona que",
  "merge.narrow": "Hay más miembros. Sigue escribiendo el nombre.",
  "merge.byName": "Alta solo con el nombre",
  "merge.byLink": "Entra con un enlace",
  "merge.kept": "Conservar el nombre y la cuenta de",
  "merge.picks_one": "{{into}} recibe {{count}} pronóstico.",
  "merge.picks_other": "{{into}} recibe {{count}} pronósticos.",
  "merge.answers_one": "También {{count}} respuesta.",
  "merge.answers_other": "También {{count}} respuestas.",
  "merge.sharedPicks_one":
    "Hay {{count}} partido con dos pronósticos. El propio prevalece sobre el que haya introducido un administrador. Si los dos son propios, vale el último.",
  "merge.sharedPicks_other":
    "Hay {{count}} partidos con dos pronósticos. El propio prevalece sobre el que haya introducido un administrador. Si los dos son propios, vale el último.",
  "merge.sharedAnswers_one": "Hay {{count}} pregunta con dos respuestas. Vale la última.",
  "merge.sharedAnswers_other": "Hay {{count}} preguntas con dos respuestas. Vale la última.",
  "merge.rest":
    "También pasan los ajustes y los pagos y, si no los tiene, el grupo, el apodo y la foto. Las temporadas terminadas no cambian.",
  "merge.final": "«{{from}}» sale de la lista, y se queda «{{into}}». No se puede deshacer.",
  "merge.submit": "Fusionar",
  "merge.done": "Ahora son un solo miembro.",
  "merge.failed": "No se han podido fusionar.",
  "error.merge_loses_account": "Hay que conservar la cuenta con la que entra.",
  "error.own_merge":
    "Debe fusionarlo con tu cuenta otro administrador: tiene pronósticos o respuestas aún ocultos, o introducidos por un administrador.",
  "error.member_unclaimed":
    "Un administrador necesita email y contraseña. Puede añadirlos en su perfil, una vez haya entrado con su enlace.",

  "unsuitable.picture": "Quitar la foto",
  "unsuitable.nickname": "Quitar el apodo",
  "unsuitable.effect": "{{name}} podrá elegir de nuevo. En el historial constará que lo has quitado tú.",
  "unsuitable.failed": "No se ha podido quitar.",
} satisfies Translation<typeof en>;
