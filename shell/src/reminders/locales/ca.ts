import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "reminders.title": "Recordatoris",
  "reminders.mail": "Avisa'm per correu si em falten pronòstics",
  "reminders.mailHint": "Un cop per jornada, un dia abans que es tanqui.",
  "reminders.failed": "No s'ha desat el canvi.",
  "calendar.explanation":
    "Afegeix totes les dates límit al teu calendari, amb una alarma dues hores abans. S'actualitza sol.",
  "calendar.make": "Crea el meu enllaç de calendari",
  "calendar.link": "El teu enllaç privat de calendari",
  "calendar.linkHint": "A Google Calendar o Outlook, afegeix un calendari des d'un URL i enganxa-hi això.",
  "calendar.open": "Obre'l al calendari",
  "calendar.renew": "Renova l'enllaç",
  "calendar.renewTitle": "Vols renovar l'enllaç del calendari?",
  "calendar.renewEffect": "L'enllaç actual deixarà de funcionar, també al teu calendari.",
} satisfies Translation<typeof en>;
