import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import type en from "./en";

export default {
  ...common,

  "nav.label": "Secciones",
  "nav.rules": "Reglas",
  "nav.profile": "Perfil",
  "nav.more": "Más",

  "frame.welcome": "Hola, {{name}}",
  "frame.signOut": "Cerrar sesión",
  "frame.signOutOffline":
    "No hay conexión. Si cierras la sesión ahora, perderás los pronósticos que no se hayan enviado.",
  "frame.signOutUnsent":
    "Algunos de tus pronósticos o cambios aún no se han guardado. Si cierras la sesión ahora, puedes perderlos.",
  "frame.signOutNoPassword":
    "No tienes contraseña: para volver a entrar tendrás que pedir un enlace nuevo. Antes puedes añadir una en tu perfil.",
  "frame.polling":
    "Las novedades no llegan en directo y se ven unos segundos más tarde. Puedes seguir guardando pronósticos.",
  "frame.account": "Tu cuenta",
  "frame.skip": "Saltar al contenido",
  "frame.notices": "Avisos",
  "frame.rulesChanged": "Las reglas de puntuación han cambiado, y ahora valen para toda la temporada.",
  "frame.seeRules": "Ver las reglas",
  "frame.offline": "Sin conexión. Puede que lo que ves no esté al día; se actualizará solo.",
  "seasons.label": "Temporada",
  "seasons.current": "{{name}} (actual)",
  "seasons.finished": "Temporada terminada",
  "seasons.unknown": "La temporada que pide esta dirección no existe. Esta es la actual, {{name}}.",
  "seasons.back": "Volver a la actual",
  "page.notFound": "Página no encontrada",
  "page.notFoundHint": "En esta dirección no hay nada.",
  "page.adminsOnly": "Solo los administradores pueden abrir esta página.",

  "remote.timeout": "Esta parte tarda demasiado en llegar.",
  "remote.invalid":
    "Esta parte no está bien instalada. Si sigue pasando, avisa a quien organiza la quiniela.",
  "remote.incompatible":
    "Esta parte es para otra versión de Quiniela. Si sigue pasando, avisa a quien organiza la quiniela.",
  "remote.lacks": "«{{remote}}» necesita lo que esta versión no tiene: {{needs}}.",
  "remote.crashed": "Esta parte ha dejado de funcionar.",

  "field.firstName": "Nombre",
  "field.lastName": "Apellidos",
  "field.email": "Email",
  "field.password": "Contraseña",
  "field.language": "Idioma",

  "entrance.tagline": "Acierta los resultados y sube en la clasificación.",
  "entrance.toRegister": "¿Aún no tienes cuenta? Regístrate",
  "entrance.toSignIn": "¿Ya tienes cuenta? Inicia sesión",
  "signIn.title": "Iniciar sesión",
  "signIn.submit": "Entrar",
  "signIn.forgot": "¿Has olvidado la contraseña?",
  "signIn.withCode": "Tengo un código",
  "register.title": "Apúntate a la quiniela",
  "register.done": "Registro completado. Ya has iniciado sesión.",
  "setup.welcome":
    "Con este enlace organizarás la quiniela. Regístrate, o inicia sesión si ya tienes cuenta.",
  "setup.done": "Ahora organizas la quiniela.",

  "error.credentials_required": "Introduce el email y la contraseña.",
  "error.wrong_credentials": "Email o contraseña incorrectos.",
  "error.too_many_passwords": "Demasiados intentos. Espera diez minutos, o entra con un código.",
  "error.setup_link_invalid":
    "Este enlace ya se ha usado o ha caducado. Mientras nadie organice la quiniela, el servidor muestra uno nuevo cada vez que arranca.",
} satisfies Translation<typeof en>;
