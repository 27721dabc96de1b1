import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "field.passwordHint": "{{length}} caracteres como mínimo.",
  "password.password": "Nueva contraseña",
  "password.failed": "Error al cambiar la contraseña.",
  "error.fields_required": "Rellena todos los campos.",
  "error.email_required": "Escribe tu email.",
  "error.validation_is_email": "Email incorrecto. Debe tener la forma nombre@example.com.",
  "error.email_taken":
    "Este email ya está registrado. Usa otro o, si esa cuenta también es tuya, avisa a quien organiza la quiniela.",
  "error.validation_min_text_constraint": "La contraseña es demasiado débil. Elige una más segura.",
  "error.password_too_long":
    "Elige una contraseña más corta: {{limit}} caracteres como máximo. Una letra con tilde cuenta por dos, y un emoji, por cuatro o más.",
  "error.invalid_language": "Elige catalán, español o inglés.",
  "error.rate_limited": "Demasiados intentos. Espera diez minutos y vuelve a intentarlo.",
} satisfies Translation<typeof en>;
