import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "rules.title": "Regles",
  "rules.scoring": "Puntuació",
  "rules.version": "{{name}}, versió {{version}}",
  "rules.predict":
    "Pronostica el resultat de cada partit. El signe (1X2) és la victòria local, l'empat o la victòria visitant.",
  "rules.tiers": "Només t'emportes els punts del primer d'aquests encerts que aconsegueixis:",
  "rules.bonuses": "Cadascun d'aquests encerts suma els seus punts:",
  "rules.table": "Punts per tipus de jornada",
  "rules.type": "Jornada",
  "rules.rule": "Encert",
  "rules.tieBreaks":
    "Els empats a punts es desfan amb aquests criteris, per ordre, i si l'empat continua es comparteix posició:",
  "rules.noTieBreaks": "Qui empata a punts comparteix posició.",

  "rules.examples": "Exemples",
  "rules.exampleResult": "El partit acaba {{score}}",
  "rules.examplePick": "Has pronosticat {{score}}",
  "rules.exampleLonePick": "Només tu has pronosticat {{score}}",

  "rules.notes": "Tingues en compte",
  "rules.deadline":
    "Els pronòstics s'han de desar abans que comenci el primer partit de la jornada, i després ja no es poden canviar. Fins llavors, ningú més no veu els teus.",
  "rules.results": "Només un administrador pot introduir els resultats, i cada canvi queda a l'historial.",
  "rules.standings": "La classificació s'actualitza automàticament.",
  "rules.log": "Historial de canvis",
} satisfies Translation<typeof en>;
