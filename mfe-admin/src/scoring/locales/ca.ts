import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/ca";
import typing from "../../typing/locales/ca";
import type en from "./en";

export default {
  ...common,
  ...typing,

  "scoring.inForce": "En vigor: {{name}}, versió {{version}}.",
  "scoring.choose": "Regles de puntuació",
  "scoring.about.own": "Les regles tal com són ara.",
  "scoring.about.classic": "8 punts pel resultat exacte o 4 pel signe, i més a cada ronda.",
  "scoring.about.four-three-two":
    "4 punts pel resultat exacte, 3 pel guanyador i la diferència de gols, o 2 pel signe.",
  "scoring.about.close-call": "6 punts pel resultat exacte, 3 per quedar-ne a un gol, o 2 pel signe.",
  "scoring.about.add-up":
    "3 punts pel signe, 3 per la diferència de gols, 2 pels gols de cada equip i 5 per un resultat exacte poc triat, tot sumat.",
  "scoring.about.underdog":
    "Com 4-3-2, i encertar el signe suma 1 punt per cada cinquena part dels jugadors que l'ha fallat.",
  "scoring.aboutOutcomes": "{{prizes}}, i més a les últimes rondes.",
  "scoring.customise": "Ajusta els punts i les regles",
  "scoring.rulesFailed": "No s'han pogut carregar algunes regles pròpies d'aquesta quiniela.",

  "scoring.types": "Tipus de jornada",
  "scoring.typesHint":
    "Cada tipus té els seus punts. Si li canvies el nom, també canvia a les seves jornades. Si en té cap, no es pot eliminar.",
  "scoring.type": "Tipus {{number}}",
  "scoring.countLeague":
    "Cada lliga té el seu nombre de partits. Després de desar, indica'l a Temporada perquè la classificació pugui dir qui encara pot guanyar.",
  "scoring.addType": "Afegeix un tipus",
  "scoring.tiers": "Nivells",
  "scoring.tiersHint": "Només puntua el primer que es compleix: posa a dalt el més difícil.",
  "scoring.hiddenTier": "Aquí no puntuaria mai: sempre es compleix abans un nivell de més amunt. Puja'l.",
  "scoring.tiersAdd": "Afegeix un nivell",
  "scoring.bonuses": "Bonificacions",
  "scoring.bonusesHint": "Cadascuna que es compleix suma els seus punts.",
  "scoring.bonusesAdd": "Afegeix una bonificació",
  "scoring.tieBreaks": "Desempats",
  "scoring.tieBreaksHint": "Separen els empatats a punts, per aquest ordre.",
  "scoring.tieBreaksStay": "Els teus desempats es mantenen, així que es desaran com a regles de la casa.",
  "scoring.tieBreaksAdd": "Afegeix un desempat",
  "scoring.byDegree": "Puntua per graus: aquests punts poden comptar diverses vegades en un partit.",
  "scoring.needsScores": "Necessita gols, i per això no compta mentre la temporada es juga a l'1X2.",
  "scoring.paysNothing":
    "Cap d'aquestes regles no valora el signe, i per això ningú no puntuaria en una temporada d'1X2.",
  "scoring.add": "Afegeix",
  "scoring.versioned": "{{label}} (versió {{version}})",
  "scoring.up": "Puja: {{name}}",
  "scoring.down": "Baixa: {{name}}",
  "scoring.remove": "Treu: {{name}}",

  "scoring.badPoints": "Escriu un nombre enter de 0 a 10.000.",
  "scoring.badTypeName": "Posa-li un nom diferent dels altres, de fins a {{limit}} caràcters.",
  "scoring.badRule": "Aquesta regla no està instal·lada. Treu-la.",
  "scoring.noTypes": "Afegeix almenys un tipus.",
  "scoring.typeInUse": "No es pot treure, perquè hi ha una jornada d'aquest tipus.",

  "replay.title": "La temporada fins ara, amb aquestes regles",
  "replay.noResults": "Com que encara no hi ha resultats, ningú no canvia de posició.",
  "replay.nobodyMoves": "Ningú no canvia de posició.",
  "replay.moves_one": "{{count}} jugador canvia de posició.",
  "replay.moves_other": "{{count}} jugadors canvien de posició.",
  "replay.gainsAndLosses": "Qui hi guanya i qui hi perd",
  "replay.gain_one": "{{points}} pt",
  "replay.gain_other": "{{points}} pts",
  "replay.player": "Jugador",
  "replay.today": "Ara",
  "replay.draft": "Quedaria",
  "replay.move": "Canvi",
  "replay.up": "Puja {{count}}",
  "replay.down": "Baixa {{count}}",

  "scoring.consequence":
    "En desar, es torna a puntuar tota la temporada, queda a l'historial i s'anuncia als jugadors.",
  "scoring.discard": "Descarta",
  "scoring.submit": "Desa les regles",
  "scoring.done": "Regles desades.",
  "scoring.failed": "No s'han pogut desar les regles.",
  "error.invalid_ruleset": "No encaixen amb la temporada tal com és ara ({{place}}).",
} satisfies Translation<typeof en>;
