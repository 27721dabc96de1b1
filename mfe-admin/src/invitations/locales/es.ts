import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "invitations.title": "Invitaciones",
  "invitations.required": "Solo puede registrarse quien tenga invitación",
  "invitations.open": "Ahora puede registrarse cualquiera que conozca la dirección de la quiniela.",
  "invitations.closed":
    "Un enlace deja entrar a cualquiera que lo tenga, hasta que lo retires. Quien ya ha entrado se queda.",
  "invitations.name": "¿Para quién es el enlace?",
  "invitations.anyone": "El grupo",
  "invitations.create": "Crear un enlace",
  "invitations.code": "Código QR",
  "invitations.message": "Ven a pronosticar con nosotros: {{pool}}",
  "invitations.withdraw": "Retirar",
  "invitations.uses_one": "Usado {{count}} vez",
  "invitations.uses_other": "Usado {{count}} veces",
  "invitations.failed": "No se ha guardado el cambio.",
  "error.too_many_invitations": "Puede haber como máximo {{limit}} enlaces. Retira alguno.",
} satisfies Translation<typeof en>;
