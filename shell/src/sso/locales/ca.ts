import type { Translation } from "@quiniela/ui";
import shell from "../../locales/ca";
import type en from "./en";

export default {
  ...shell,

  "sso.title": "Inici de sessió únic",
  "sso.continue": "Continua amb {{name}}",
  "sso.or": "O amb el teu correu i una contrasenya:",
  "sso.back": "Torna enrere",
  "sso.offer": "Vincula el teu compte i també podràs entrar amb {{name}}.",
  "sso.linked": "Pots entrar amb {{name}}.",
  "sso.link": "Vincula amb {{name}}",
  "sso.unlink": "Desvincula",
  "error.sso_unavailable":
    "La quiniela no pot connectar amb {{name}}. Torna-ho a provar d'aquí a uns minuts i, si continua igual, avisa qui l'organitza.",
  "error.sso_stale":
    "Aquest inici de sessió ha caducat o ha començat en un altre navegador. Torna enrere i comença de nou aquí.",
  "error.sso_denied":
    "{{name}} no t'ha deixat entrar. Si no ho has cancel·lat tu, demana accés a qui ho gestiona.",
  "error.sso_failed":
    "{{name}} no ha confirmat qui ets. Torna-ho a provar i, si continua igual, avisa qui organitza la quiniela.",
  "error.sso_unlinked":
    "Ja hi ha un compte amb el teu correu. Entra-hi amb la contrasenya i vincula'l amb {{name}} a Perfil. Si no és teu, avisa qui organitza la quiniela.",
  "error.sso_taken":
    "Un altre membre ja entra amb aquest compte a {{name}}. Si tots dos comptes són teus, demana a qui organitza la quiniela que els fusioni.",
  "error.invitation_required":
    "Per apuntar-t'hi, obre la invitació de qui organitza la quiniela i continua amb {{name}} des d'allà. Si ja n'ets membre, entra com sempre i vincula el teu compte a Perfil.",
  "error.invitation_invalid":
    "Aquesta invitació ja no és vàlida. Demana un enllaç a qui organitza la quiniela.",
  "error.pool_full": "La quiniela és plena: admet {{limit}} membres. Avisa qui l'organitza.",
} satisfies Translation<typeof en>;
