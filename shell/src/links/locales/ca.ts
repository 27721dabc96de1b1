import type { Translation } from "@quiniela/ui";
import credentials from "../../credentials/locales/ca";
import shell from "../../locales/ca";
import type en from "./en";

export default {
  ...shell,
  ...credentials,

  "links.toPool": "Ves a la quiniela",
  "links.toSignIn": "Ves a l'inici de sessió",
  "device.title": "Entra amb un codi",
  "register.submit": "Registra'm",
  "register.failed": "No s'ha pogut completar el registre.",
  "claim.welcome": "Jugues com a {{name}}, i conserves els pronòstics i punts que ja tinguis.",
  "claim.title": "Hola, {{name}}",
  "claim.submit": "Comença a jugar",
  "claim.withPassword": "Prefereixo posar una contrasenya",
  "links.replaces": "{{name}} té la sessió oberta en aquest dispositiu, i es tancarà.",
  "links.stillIn": "Aquí no et cal: ja has entrat com a {{name}}.",
  "device.where":
    "En un dispositiu on ja hagis entrat, obre Perfil i toca «Genera un codi». Si no en tens cap, demana un enllaç a qui organitza la quiniela.",
  "device.code": "Codi",
  "device.question": "Vols entrar en aquest dispositiu com a {{name}}?",
  "newPassword.title": "Tria una contrasenya nova",
  "newPassword.submit": "Desa i entra",
  "forgot.askOrganiser":
    "Demana un enllaç de contrasenya a qui organitza la quiniela. En podràs triar una de nova, i conservaràs els pronòstics i els punts.",
  "forgot.submit": "Envia'm un enllaç",
  "forgot.sent":
    "Si {{email}} està registrat, hi rebràs un enllaç. Si no arriba, mira el correu brossa o demana'n un a qui organitza la quiniela.",
  "forgot.noEmail":
    "Si vas entrar amb un enllaç i no vas donar cap correu, demana un enllaç nou a qui organitza la quiniela.",
  "stopMail.title": "Recordatoris per correu",
  "stopMail.question": "Vols deixar de rebre el correu que t'avisa quan et falten pronòstics?",
  "stopMail.submit": "Desactiva els recordatoris",
  "stopMail.done": "No rebràs més recordatoris. Els pots tornar a activar al teu perfil.",
  "stopMail.failed": "No s'han pogut desactivar amb aquest enllaç. També ho pots fer al teu perfil.",
  "error.access_link_invalid": "Aquest enllaç ja s'ha fet servir o ha caducat.",
  "links.askAgain":
    "Demana'n un de nou a qui organitza la quiniela. Si ja has entrat en un altre dispositiu o navegador, també et serveix un codi generat allà.",
  "error.code_required": "Escriu el codi.",
  "error.device_code_invalid":
    "Aquest codi és incorrecte, ja s'ha fet servir o ha caducat. Revisa'l, o genera'n un de nou a l'altre dispositiu.",
  "error.invitation_required": "Aquesta quiniela és per invitació. Demana un enllaç a qui l'organitza.",
  "error.invitation_invalid":
    "Aquesta invitació ja no és vàlida. Demana un enllaç a qui organitza la quiniela.",
  "error.validation_not_unique":
    "Aquest correu ja està registrat. Inicia la sessió o, si has oblidat la contrasenya, canvia-la.",
  "error.pool_full": "La quiniela és plena: admet {{limit}} membres.",
} satisfies Translation<typeof en>;
