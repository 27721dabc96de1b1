import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import { tableTexts } from "../../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.es,

  "recap.title": "Resumen",
  "recap.titleOf": "Resumen · {{jornada}}",
  "recap.none":
    "Aquí aún no hay ningún resumen. Cada jornada tiene el suyo cuando se han jugado todos sus partidos.",
  "recap.previous": "Jornada anterior",
  "recap.next": "Jornada siguiente",

  "recap.winner_one": "Gana la jornada",
  "recap.winner_other": "Ganan la jornada",
  "recap.noWinner": "Sin ganador",
  "recap.nobodyScored": "Nadie ha sumado ningún punto",
  "recap.points_one": "{{count}} punto",
  "recap.points_other": "{{count}} puntos",
  "recap.pointsEach_one": "{{count}} punto por cabeza",
  "recap.pointsEach_other": "{{count}} puntos por cabeza",
  "recap.climb": "La gran remontada",
  "recap.places_one": "Sube {{count}} posición, de la {{from}}.ª a la {{to}}.ª",
  "recap.places_other": "Sube {{count}} posiciones, de la {{from}}.ª a la {{to}}.ª",
  "recap.placesEach_one": "Suben {{count}} posición",
  "recap.placesEach_other": "Suben {{count}} posiciones",
  "recap.lone": "Acierto en solitario",
  "recap.loneAmong": "Acierto en solitario (1 de {{total}})",
  "recap.loneOutcome": "{{match}}: el único signo acertado entre {{picked}} pronósticos",
  "recap.loneExact": "{{match}}: el único resultado exacto entre {{picked}} pronósticos",
  "recap.withJoker": "{{call}}, y con el comodín",
  "recap.top": "En cabeza",
  "recap.others": "{{others}} más",
  "recap.postponed_one": "Queda {{count}} partido aplazado por jugar.",
  "recap.postponed_other": "Quedan {{count}} partidos aplazados por jugar.",

  "recap.shareText": "Compartir texto",
  "recap.sharePicture": "Compartir imagen",
  "recap.copy": "Copiar texto",
  "recap.copied": "Resumen copiado. Pégalo en el chat.",
  "recap.saved": "Tienes la imagen en las descargas.",
  "recap.copyByHand": "Copia este texto y pégalo en el chat",
} satisfies Translation<typeof en>;
