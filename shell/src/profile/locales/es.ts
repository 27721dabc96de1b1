import type { Translation } from "@quiniela/ui";
import pictures from "@quiniela/ui/picture-locales/es";
import credentials from "../../credentials/locales/es";
import shell from "../../locales/es";
import type en from "./en";

export default {
  ...shell,
  ...credentials,
  ...pictures,

  "profile.details": "Tus datos",
  "profile.submit": "Guardar perfil",
  "profile.done": "Perfil actualizado.",
  "profile.failed": "No se ha podido actualizar el perfil.",
  "password.title": "Contraseña",
  "password.oldPassword": "Contraseña actual",
  "password.passwordConfirm": "Repite la nueva contraseña",
  "password.submit": "Cambiar contraseña",
  "password.done": "Contraseña actualizada.",
  "credentials.title": "Email y contraseña",
  "credentials.explanation":
    "Son opcionales, y te permiten volver a entrar sin un enlace nuevo. Tendrás que escribirlos una vez en tus otros dispositivos.",
  "credentials.submit": "Añadir email y contraseña",
  "credentials.done": "Ya puedes entrar con tu email y tu contraseña.",
  "device.title": "Otro dispositivo",
  "device.explanation":
    "Con un código puedes entrar en otro móvil u ordenador, o en la aplicación de tu pantalla de inicio.",
  "device.make": "Generar un código",
  "device.again": "Generar otro código",
  "device.qr": "Código QR",
  "device.how":
    "Escanéalo con el otro dispositivo, o abre allí la quiniela y toca «Tengo un código». Sirve una sola vez (caducidad: {{time}}). No se lo des a nadie.",
  "error.passwords_differ": "Las nuevas contraseñas no coinciden.",
  "error.validation_invalid_old_password":
    "Error al cambiar la contraseña. Comprueba que la actual sea correcta.",

  "account.title": "Tu cuenta",
  "account.explanation": "Descarga todo lo que la quiniela guarda sobre ti, o date de baja.",
  "account.download": "Descargar mis datos",
  "account.file": "mis-datos",
  "account.delete": "Eliminar mi cuenta",
  "account.question": "¿Eliminar tu cuenta?",
  "account.goes":
    "Se eliminan tu acceso, tu email y tu foto, junto con los pronósticos, las respuestas y los puntos de esta temporada. Nadie puede deshacerlo, ni siquiera quien organiza la quiniela.",
  "account.stays":
    "Tu nombre se queda en el historial y, con tus pronósticos y respuestas, en las temporadas terminadas. Las copias de seguridad anteriores lo conservan todo hasta que se eliminan.",
  "account.confirm": "Eliminar para siempre",
  "account.deleted": "Se ha eliminado tu cuenta.",
  "error.last_admin": "La quiniela no tiene otro administrador. Antes, haz administrador a otra persona.",

  "reminders.title": "Recordatorios",
  "reminders.mail": "Avisarme por email si me faltan pronósticos",
  "reminders.mailHint": "Una vez por jornada, un día antes del cierre.",
  "reminders.failed": "No se ha guardado el cambio.",
  "calendar.explanation":
    "Añade todas las fechas límite a tu calendario, con una alarma dos horas antes. Se actualiza solo.",
  "calendar.make": "Crear mi enlace de calendario",
  "calendar.link": "Tu enlace privado de calendario",
  "calendar.linkHint": "En Google Calendar u Outlook, añade un calendario desde una URL y pega esto.",
  "calendar.caveat": "Algunos calendarios solo se actualizan una vez al día, y otros ignoran las alarmas.",
  "calendar.open": "Abrir en mi calendario",
  "calendar.renew": "Renovar el enlace",
  "calendar.renewTitle": "¿Renovar el enlace del calendario?",
  "calendar.renewEffect": "El enlace actual dejará de funcionar, también en tu calendario.",

  "profile.nickname": "Apodo",
  "profile.nicknameHint": "Opcional. Sustituye a tu nombre en las clasificaciones, también en la pública.",
  "error.nickname_taken": "Otra persona ya tiene ese apodo.",
  "picture.title": "Tu foto",
  "picture.hint": "Solo pueden verla los miembros de la quiniela.",
  "picture.choose": "Elegir una foto",
  "picture.change": "Cambiar la foto",
  "picture.remove": "Quitar la foto",
  "picture.crop": "Encuadra la foto",
  "picture.save": "Guardar la foto",
  "picture.saved": "Foto guardada.",
  "picture.removed": "Se ha quitado la foto.",
  "picture.failed": "Tu foto no ha cambiado.",
  "error.picture_too_large": "La foto es demasiado grande. Prueba con una más pequeña.",
} satisfies Translation<typeof en>;
