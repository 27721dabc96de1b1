import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "invitations.title": "Invitacions",
  "invitations.required": "Només es pot registrar qui tingui invitació",
  "invitations.open": "Ara es pot registrar qualsevol que conegui l'adreça de la quiniela.",
  "invitations.closed":
    "Un enllaç deixa entrar tothom qui el tingui, fins que el retiris. Qui ja ha entrat es queda.",
  "invitations.name": "Per a qui és l'enllaç?",
  "invitations.anyone": "El grup",
  "invitations.create": "Crea un enllaç",
  "invitations.code": "Codi QR",
  "invitations.message": "Vine a pronosticar amb nosaltres: {{pool}}",
  "invitations.withdraw": "Retira",
  "invitations.uses_one": "S'ha fet servir {{count}} cop",
  "invitations.uses_other": "S'ha fet servir {{count}} cops",
  "invitations.failed": "No s'ha desat el canvi.",
  "error.too_many_invitations": "Hi pot haver com a màxim {{limit}} enllaços. Retira'n algun.",
} satisfies Translation<typeof en>;
