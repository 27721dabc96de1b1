export default {
  "signedOut.removed":
    "Se ha cerrado la sesión porque tu cuenta ya no está en esta quiniela. Si se ha fusionado con otra tuya, entra con esa. Si no, habla con quien la organiza.",
  "signedOut.credentials":
    "Se ha cerrado la sesión porque se ha cambiado tu contraseña o tu email. Si no has sido tú, pide un enlace a quien organiza la quiniela.",
  "signedOut.link":
    "Se ha cerrado tu sesión porque se ha usado un enlace nuevo a tu cuenta en otro dispositivo. Si no has sido tú, avisa a quien organiza la quiniela: en el historial consta quién lo ha creado.",
  "signedOut.expired": "Tu sesión ha caducado. Vuelve a iniciar sesión.",
} as const;
