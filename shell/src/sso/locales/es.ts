import type { Translation } from "@quiniela/ui";
import shell from "../../locales/es";
import type en from "./en";

export default {
  ...shell,

  "sso.title": "Inicio de sesión único",
  "sso.continue": "Continuar con {{name}}",
  "sso.or": "O con tu email y una contraseña:",
  "sso.back": "Volver",
  "sso.offer": "Vincula tu cuenta y también podrás entrar con {{name}}.",
  "sso.linked": "Puedes entrar con {{name}}.",
  "sso.link": "Vincular con {{name}}",
  "sso.unlink": "Desvincular",
  "error.sso_unavailable":
    "La quiniela no puede conectar con {{name}}. Vuelve a intentarlo en unos minutos y, si sigue igual, avisa a quien la organiza.",
  "error.sso_stale":
    "Este inicio de sesión ha caducado o empezó en otro navegador. Vuelve atrás y empieza de nuevo aquí.",
  "error.sso_denied":
    "{{name}} no te ha dejado entrar. Si no lo has cancelado tú, pide acceso a quien lo gestiona.",
  "error.sso_failed":
    "{{name}} no ha confirmado quién eres. Vuelve a intentarlo y, si sigue igual, avisa a quien organiza la quiniela.",
  "error.sso_unlinked":
    "Ya hay una cuenta con tu email. Entra con su contraseña y vincúlala con {{name}} en Perfil. Si no es tuya, avisa a quien organiza la quiniela.",
  "error.sso_taken":
    "Otro miembro ya entra con esa cuenta de {{name}}. Si las dos cuentas son tuyas, pide a quien organiza la quiniela que las fusione.",
  "error.invitation_required":
    "Para apuntarte, abre la invitación de quien organiza la quiniela y continúa con {{name}} desde allí. Si ya eres miembro, entra como siempre y vincula tu cuenta en Perfil.",
  "error.invitation_invalid": "Esta invitación ya no es válida. Pide un enlace a quien organiza la quiniela.",
  "error.pool_full": "La quiniela está llena: admite {{limit}} miembros. Avisa a quien la organiza.",
} satisfies Translation<typeof en>;
