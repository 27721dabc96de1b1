import type { Translation } from "@quiniela/ui";
import shell from "../../locales/es";
import type en from "./en";

export default {
  ...shell,

  "links.toPool": "Ir a la quiniela",
  "register.submit": "Registrarme",
  "register.failed": "Error durante el registro.",
  "claim.welcome": "Esta plaza está reservada a {{name}}, con los pronósticos y puntos que ya tenga.",
  "newPassword.title": "Elige una nueva contraseña",
  "newPassword.submit": "Guardar y entrar",
  "forgot.askOrganiser":
    "Pide un enlace de contraseña a quien organiza la quiniela. Podrás elegir una nueva, y conservarás tus pronósticos y tus puntos.",
  "forgot.submit": "Enviarme un enlace",
  "forgot.sent":
    "Si {{email}} está registrado, recibirás un enlace. Si no llega, mira en el correo no deseado o pide uno a quien organiza la quiniela.",
  "stopMail.title": "Recordatorios por email",
  "stopMail.question": "¿Quieres dejar de recibir el email que te avisa cuando te faltan pronósticos?",
  "stopMail.submit": "Desactivar los recordatorios",
  "stopMail.done": "No recibirás más recordatorios. Puedes volver a activarlos en tu perfil.",
  "stopMail.failed": "No se han podido desactivar con este enlace. También puedes hacerlo en tu perfil.",
  "error.access_link_invalid": "Este enlace ya se ha usado o ha caducado. Pide uno nuevo.",
  "error.invitation_required": "Esta quiniela es por invitación. Pide un enlace a quien la organiza.",
  "error.invitation_invalid": "Esta invitación ya no es válida. Pide un enlace a quien organiza la quiniela.",
  "error.validation_not_unique": "Este email ya está registrado.",
  "error.validation_is_email": "Email incorrecto. Debe tener la forma nombre@example.com.",
  "error.email_required": "Escribe tu email.",
  "error.pool_full": "La quiniela está llena: admite {{limit}} miembros.",
  "error.email_taken": "Este email ya está registrado.",
} satisfies Translation<typeof en>;
