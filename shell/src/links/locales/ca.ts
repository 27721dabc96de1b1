import type { Translation } from "@quiniela/ui";
import shell from "../../locales/ca";
import type en from "./en";

export default {
  ...shell,

  "links.toPool": "Ves a la quiniela",
  "register.submit": "Registra'm",
  "register.failed": "No s'ha pogut completar el registre.",
  "claim.welcome": "Aquesta plaça està reservada a {{name}}, amb els pronòstics i punts que ja tingui.",
  "newPassword.title": "Tria una contrasenya nova",
  "newPassword.submit": "Desa i entra",
  "forgot.askOrganiser":
    "Demana un enllaç de contrasenya a qui organitza la quiniela. En podràs triar una de nova, i conservaràs els pronòstics i els punts.",
  "forgot.submit": "Envia'm un enllaç",
  "forgot.sent":
    "Si {{email}} està registrat, hi rebràs un enllaç. Si no arriba, mira el correu brossa o demana'n un a qui organitza la quiniela.",
  "stopMail.title": "Recordatoris per correu",
  "stopMail.question": "Vols deixar de rebre el correu que t'avisa quan et falten pronòstics?",
  "stopMail.submit": "Desactiva els recordatoris",
  "stopMail.done": "No rebràs més recordatoris. Els pots tornar a activar al teu perfil.",
  "stopMail.failed": "No s'han pogut desactivar amb aquest enllaç. També ho pots fer al teu perfil.",
  "error.access_link_invalid": "Aquest enllaç ja s'ha fet servir o ha caducat. Demana'n un de nou.",
  "error.invitation_required": "Aquesta quiniela és per invitació. Demana un enllaç a qui l'organitza.",
  "error.invitation_invalid":
    "Aquesta invitació ja no és vàlida. Demana un enllaç a qui organitza la quiniela.",
  "error.validation_not_unique": "Aquest correu ja està registrat.",
  "error.validation_is_email": "Correu incorrecte. Ha de tenir la forma nom@example.com.",
  "error.email_required": "Escriu el teu correu.",
  "error.pool_full": "La quiniela és plena: admet {{limit}} membres.",
  "error.email_taken": "Aquest correu ja està registrat.",
} satisfies Translation<typeof en>;
