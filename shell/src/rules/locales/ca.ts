import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import type en from "./en";

export default {
  ...common,

  "house.title": "Normes de la casa",
  "house.stake": "La quota",
  "house.paid": "Has pagat",
  "house.unpaid": "No consta que hagis pagat",
  "house.private": "Només tu i els administradors podeu veure si has pagat.",

  "rules.title": "Regles",
  "rules.scoring": "Puntuació",
  "rules.version": "{{name}}, versió {{version}}",
  "rules.predict":
    "Pronostica el resultat de cada partit. El signe (1X2) és la victòria local, l'empat o la victòria visitant.",
  "rules.predictOutcome":
    "Pronostica el signe de cada partit: 1 per a la victòria local, X per a l'empat o 2 per a la victòria visitant.",
  "rules.tiers": "Només t'emportes els punts del primer d'aquests encerts que aconsegueixis:",
  "rules.bonuses": "Cadascun d'aquests encerts suma els seus punts:",
  "rules.byDegree": "Els seus punts poden comptar diverses vegades en un partit.",
  "rules.againstTheCrowd":
    "Si encertes el signe, els seus punts compten un cop per cada cinquena part sencera dels pronòstics del partit que l'ha fallat: fins a quatre cops.",
  "rules.table": "Punts per tipus de jornada",
  "rules.type": "Jornada",
  "rules.rule": "Encert",
  "rules.tieBreaks":
    "Els empats a punts es desfan amb aquests criteris, per ordre, i si l'empat continua es comparteix posició:",
  "rules.noTieBreaks": "Qui empata a punts comparteix posició.",

  "rules.joker": "Comodí",
  "rules.jokerDoubles":
    "Tens un comodí a cada jornada de dos partits o més. Dobla tot el que guanyis al partit on el posis.",
  "rules.jokerMoves":
    "Cal que hagis pronosticat aquell partit. Pots moure el comodí fins que el partit es tanqui, i fins llavors ningú més no el veu.",
  "rules.jokerVoid":
    "Si el partit s'anul·la, recuperes el comodí per a qualsevol partit de la jornada que encara sigui obert.",

  "rules.examples": "Exemples",
  "rules.exampleResult": "El partit acaba {{score}}",
  "rules.examplePick": "Has pronosticat {{score}}",
  "rules.exampleLonePick": "Només tu has pronosticat {{score}}",
  "rules.exampleJokerPick": "Has pronosticat {{score}}, amb el comodí",
  "rules.exampleShare": "({{others}} de {{all}} jugadors han triat un altre signe)",

  "rules.notes": "Tingues en compte",
  "rules.deadline":
    "Els pronòstics s'han de desar abans que comenci el primer partit de la jornada, i després ja no es poden canviar. Fins llavors, ningú més no veu els teus.",
  "rules.deadlineByMatch":
    "Cada partit es tanca quan comença, o a la data límit de la jornada si no té hora. Fins llavors pots canviar el pronòstic, i ningú més no el veu.",
  "rules.results": "Només un administrador pot introduir els resultats, i cada canvi queda a l'historial.",
  "rules.standings": "La classificació s'actualitza automàticament.",
  "rules.licences": "Llicències de tercers",
  "rules.log": "Historial de canvis",
} satisfies Translation<typeof en>;
