import type { Translation } from "@quiniela/ui";
import credentials from "../../credentials/locales/es";
import shell from "../../locales/es";
import type en from "./en";

export default {
  ...shell,
  ...credentials,

  "links.toPool": "Ir a la quiniela",
  "links.toSignIn": "Ir al inicio de sesión",
  "device.title": "Entrar con un código",
  "register.submit": "Registrarme",
  "register.failed": "Error durante el registro.",
  "claim.welcome": "Juegas como {{name}}, y conservas los pronósticos y puntos que ya tengas.",
  "claim.title": "Hola, {{name}}",
  "claim.submit": "Empezar a jugar",
  "claim.withPassword": "Prefiero poner una contraseña",
  "links.replaces": "{{name}} tiene la sesión abierta en este dispositivo, y se cerrará.",
  "links.stillIn": "Aquí no te hace falta: ya has entrado como {{name}}.",
  "device.where":
    "En un dispositivo donde ya hayas entrado, abre Perfil y toca «Generar un código». Si no tienes ninguno, pide un enlace a quien organiza la quiniela.",
  "device.code": "Código",
  "device.question": "¿Entrar en este dispositivo como {{name}}?",
  "newPassword.title": "Elige una nueva contraseña",
  "newPassword.submit": "Guardar y entrar",
  "forgot.askOrganiser":
    "Pide un enlace de contraseña a quien organiza la quiniela. Podrás elegir una nueva, y conservarás tus pronósticos y tus puntos.",
  "forgot.submit": "Enviarme un enlace",
  "forgot.sent":
    "Si {{email}} está registrado, recibirás un enlace. Si no llega, mira en el correo no deseado o pide uno a quien organiza la quiniela.",
  "forgot.noEmail":
    "Si entraste con un enlace y no diste ningún email, pide un enlace nuevo a quien organiza la quiniela.",
  "stopMail.title": "Recordatorios por email",
  "stopMail.question": "¿Quieres dejar de recibir el email que te avisa cuando te faltan pronósticos?",
  "stopMail.submit": "Desactivar los recordatorios",
  "stopMail.done": "No recibirás más recordatorios. Puedes volver a activarlos en tu perfil.",
  "stopMail.failed": "No se han podido desactivar con este enlace. También puedes hacerlo en tu perfil.",
  "error.access_link_invalid": "Este enlace ya se ha usado o ha caducado.",
  "links.askAgain":
    "Pide uno nuevo a quien organiza la quiniela. Si ya has entrado en otro dispositivo o navegador, también te sirve un código generado allí.",
  "error.code_required": "Escribe el código.",
  "error.device_code_invalid":
    "Este código es incorrecto, ya se ha usado o ha caducado. Revísalo, o genera uno nuevo en tu otro dispositivo.",
  "error.invitation_required": "Esta quiniela es por invitación. Pide un enlace a quien la organiza.",
  "error.invitation_invalid": "Esta invitación ya no es válida. Pide un enlace a quien organiza la quiniela.",
  "error.validation_not_unique":
    "Este email ya está registrado. Inicia sesión o, si has olvidado la contraseña, cámbiala.",
  "error.pool_full": "La quiniela está llena: admite {{limit}} miembros.",
} satisfies Translation<typeof en>;
