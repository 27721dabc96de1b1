import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "export.title": "Exporta",
  "export.hint": "Els pronòstics que encara estan oberts no s'exporten mai.",
  "export.season": "Temporada",
  "export.standings": "Classificació",
  "export.results": "Resultats",
  "export.picks": "Pronòstics",
  "export.whichTable": "Quina classificació",
  "export.answers": "Respostes",
  "export.failed": "No s'ha pogut exportar.",

  "pickImport.title": "Importa pronòstics",
  "pickImport.hint":
    "Per portar-los d'un full de càlcul o d'una altra quiniela. Només entren a les jornades que encara no en tenen cap.",
  "pickImport.box": "Arrossega-hi un fitxer o enganxa-hi pronòstics",
  "pickImport.layouts": "Excel o CSV, amb una fila per partit, per jugador o per pronòstic.",
  "pickImport.example.score": "Partit; Anna; Pau\nBarça - Inter; 2-1; 0-0",
  "pickImport.example.outcome": "Partit; Anna; Pau\nBarça - Inter; 1; X",
  "pickImport.noJornadas": "Aquesta temporada encara no té partits. Importa'n primer el calendari.",
  "pickImport.players": "Qui és qui",
  "pickImport.newMember": "Un membre nou",
  "pickImport.skip": "Deixa'l fora",
  "pickImport.newMembers_one": "Es crearà {{count}} membre. Envia-li l'enllaç des de Membres.",
  "pickImport.newMembers_other": "Es crearan {{count}} membres. Envia l'enllaç a cadascú des de Membres.",
  "pickImport.whichPlayer": "Tria qui és. Cada membre només pot tenir un nom.",
  "pickImport.teams": "Quins equips són?",
  "pickImport.noTeam": "Cap d'aquesta temporada",
  "pickImport.problems_one": "Hi ha {{count}} element que no es pot importar, i després no es podrà afegir.",
  "pickImport.problems_other":
    "Hi ha {{count}} elements que no es poden importar, i després no es podran afegir.",
  "pickImport.line": "Fila {{line}}:",
  "pickImport.unreadable_match": "«{{text}}» no conté els noms de dos equips.",
  "pickImport.unreadable_pick": "«{{text}}» no és un resultat com ara 2-1.",
  "pickImport.unreadable_outcome": "«{{text}}» no és 1, X ni 2, que és com es juga aquesta temporada.",
  "pickImport.joker_left_out": "«{{text}}» s'importa sense el comodí, i per tant no comptarà el doble.",
  "pickImport.pick_is_date":
    "El full de càlcul ha convertit «{{text}}» en una data. Dona format de text a la cel·la i torna-ho a escriure.",
  "pickImport.conflicting_pick": "«{{text}}» difereix d'un pronòstic anterior, que és el que compta.",
  "pickImport.invalid_player": "El nom del jugador, «{{text}}», és buit o massa llarg.",
  "pickImport.unread_sheet": "El full «{{text}}» té resultats, però cap capçalera amb partits i jugadors.",
  "pickImport.unknown_match": "«{{text}}» no és cap partit d'aquesta temporada. Comprova qui juga a casa.",
  "pickImport.ambiguous_match":
    "«{{text}}» es juga més d'una vegada. Indica'n la jornada en una columna Jornada.",
  "pickImport.acceptLosses": "Importa la resta",
  "pickImport.count_one": "{{count}} pronòstic",
  "pickImport.count_other": "{{count}} pronòstics",
  "pickImport.hasPicks": "Queda fora: ja té pronòstics",
  "pickImport.marked": "Tothom els veurà marcats com a importats.",
  "pickImport.nothing": "No hi ha res per importar.",
  "pickImport.unsettled": "Abans, resol els noms i els problemes de més amunt.",
  "pickImport.apply_one": "Importa {{count}} pronòstic",
  "pickImport.apply_other": "Importa {{count}} pronòstics",
  "pickImport.done": "Pronòstics importats.",
  "pickImport.failed": "No s'ha importat res.",

  "failure.no_picks":
    "No s'hi ha trobat cap pronòstic. El full necessita una capçalera com ara Local, Visitant i, després, el nom de cada jugador.",
  "failure.unclear_picks":
    "La columna «{{name}}» té marcadors. Anomena-la Pronòstic si són els pronòstics; si no, treu-la.",
  "failure.too_many_players": "Supera el límit de {{limit}} jugadors.",
  "error.jornada_has_picks": "«{{jornada}}» ja té pronòstics.",
} satisfies Translation<typeof en>;
