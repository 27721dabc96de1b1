import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "field.passwordHint": "{{length}} caràcters com a mínim.",
  "password.password": "Contrasenya nova",
  "password.failed": "No s'ha pogut canviar la contrasenya.",
  "error.fields_required": "Omple tots els camps.",
  "error.email_required": "Escriu el teu correu.",
  "error.validation_is_email": "Correu incorrecte. Ha de tenir la forma nom@example.com.",
  "error.email_taken":
    "Aquest correu ja està registrat. Fes-ne servir un altre o, si aquell compte també és teu, avisa qui organitza la quiniela.",
  "error.validation_min_text_constraint": "La contrasenya és massa feble. Tria'n una de més segura.",
  "error.password_too_long":
    "Tria una contrasenya més curta: {{limit}} caràcters com a màxim. Una lletra accentuada compta per dos, i un emoji, per quatre o més.",
  "error.invalid_language": "Tria català, castellà o anglès.",
  "error.rate_limited": "Massa intents. Espera deu minuts i torna-ho a provar.",
} satisfies Translation<typeof en>;
