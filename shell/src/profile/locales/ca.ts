import type { Translation } from "@quiniela/ui";
import pictures from "@quiniela/ui/picture-locales/ca";
import credentials from "../../credentials/locales/ca";
import shell from "../../locales/ca";
import type en from "./en";

export default {
  ...shell,
  ...credentials,
  ...pictures,

  "profile.details": "Les teves dades",
  "profile.submit": "Desa el perfil",
  "profile.done": "Perfil actualitzat.",
  "profile.failed": "No s'ha pogut actualitzar el perfil.",
  "password.title": "Contrasenya",
  "password.oldPassword": "Contrasenya actual",
  "password.passwordConfirm": "Repeteix la contrasenya nova",
  "password.submit": "Canvia la contrasenya",
  "password.done": "Contrasenya actualitzada.",
  "credentials.title": "Correu i contrasenya",
  "credentials.explanation":
    "Són opcionals, i et permeten tornar a entrar sense un enllaç nou. Els hauràs d'escriure un cop als altres dispositius.",
  "credentials.submit": "Afegeix correu i contrasenya",
  "credentials.done": "Ja pots entrar amb el teu correu i la contrasenya.",
  "device.title": "Un altre dispositiu",
  "device.explanation":
    "Amb un codi pots entrar en un altre mòbil o ordinador, o a l'aplicació de la pantalla d'inici.",
  "device.make": "Genera un codi",
  "device.again": "Genera un altre codi",
  "device.qr": "Codi QR",
  "device.how":
    "Escaneja'l amb l'altre dispositiu, o obre-hi la quiniela i toca «Tinc un codi». Serveix un sol cop (caducitat: {{time}}). No el donis a ningú.",
  "error.passwords_differ": "Les contrasenyes noves no coincideixen.",
  "error.validation_invalid_old_password":
    "No s'ha pogut canviar la contrasenya. Comprova que l'actual sigui correcta.",

  "account.title": "El teu compte",
  "account.explanation": "Descarrega tot el que la quiniela guarda sobre tu, o dona't de baixa.",
  "account.download": "Descarrega les meves dades",
  "account.file": "les-meves-dades",
  "account.delete": "Elimina el meu compte",
  "account.question": "Vols eliminar el teu compte?",
  "account.goes":
    "S'eliminen l'accés, el correu i la foto, juntament amb els pronòstics, les respostes i els punts d'aquesta temporada. Ningú no ho pot desfer, ni tan sols qui organitza la quiniela.",
  "account.stays":
    "El teu nom es queda a l'historial i, amb els teus pronòstics i respostes, a les temporades acabades. Les còpies de seguretat anteriors ho conserven tot fins que s'eliminen.",
  "account.confirm": "Elimina per sempre",
  "account.deleted": "S'ha eliminat el teu compte.",
  "error.last_admin": "La quiniela no té cap altre administrador. Abans, fes administrador algú altre.",

  "reminders.title": "Recordatoris",
  "reminders.mail": "Avisa'm per correu si em falten pronòstics",
  "reminders.mailHint": "Un cop per jornada, un dia abans que es tanqui.",
  "reminders.failed": "No s'ha desat el canvi.",
  "calendar.explanation":
    "Afegeix totes les dates límit al teu calendari, amb una alarma dues hores abans. S'actualitza sol.",
  "calendar.make": "Crea el meu enllaç de calendari",
  "calendar.link": "El teu enllaç privat de calendari",
  "calendar.linkHint": "A Google Calendar o Outlook, afegeix un calendari des d'un URL i enganxa-hi això.",
  "calendar.caveat": "Alguns calendaris només s'actualitzen un cop al dia, i d'altres ignoren les alarmes.",
  "calendar.open": "Obre'l al calendari",
  "calendar.renew": "Renova l'enllaç",
  "calendar.renewTitle": "Vols renovar l'enllaç del calendari?",
  "calendar.renewEffect": "L'enllaç actual deixarà de funcionar, també al teu calendari.",

  "profile.nickname": "Sobrenom",
  "profile.nicknameHint": "Opcional. Substitueix el teu nom a les classificacions, també a la pública.",
  "error.nickname_taken": "Algú altre ja té aquest sobrenom.",
  "picture.title": "La teva foto",
  "picture.hint": "Només la poden veure els membres de la quiniela.",
  "picture.choose": "Tria una foto",
  "picture.change": "Canvia la foto",
  "picture.remove": "Treu la foto",
  "picture.crop": "Enquadra la foto",
  "picture.save": "Desa la foto",
  "picture.saved": "Foto desada.",
  "picture.removed": "S'ha tret la foto.",
  "picture.failed": "La teva foto no ha canviat.",
  "error.picture_too_large": "La foto és massa gran. Prova-ho amb una de més petita.",
} satisfies Translation<typeof en>;
