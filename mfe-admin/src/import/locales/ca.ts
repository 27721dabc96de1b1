import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "import.box": "Arrossega-hi un fitxer o enganxa-hi partits i resultats",
  "import.formats":
    "Excel, CSV, un calendari (.ics), cel·les d'un full de càlcul, un partit per línia o un fitxer de fixturedownload.com, openfootball o football-data.org.",
  "import.example": "Jornada 1\n16/09/2026 21:00 Barça - Inter 3-3",
  "import.choose": "Tria un fitxer",
  "import.done": "Importació completada.",

  "failure.unopened": "No s'ha pogut obrir. Comprova el fitxer i la connexió, i torna a carregar la pàgina.",
  "failure.file_too_large": "Supera el límit de {{megabytes}} MB.",
  "failure.unpacked_too_large": "Un cop descomprimit, el full de càlcul supera el límit de {{megabytes}} MB.",
  "failure.damaged_spreadsheet":
    "No és un full de càlcul xlsx, o està malmès. Torna'l a desar com a xlsx o CSV.",
  "failure.damaged_json": "No és un JSON vàlid. Potser ha quedat tallat: torna'l a baixar.",
  "failure.no_matches":
    "No s'hi ha trobat cap partit. Fes servir una taula amb les columnes Local i Visitant, o línies com ara «Barça - Inter 3-3».",
  "failure.too_many_problems": "Hi ha més de {{limit}} línies que no es poden llegir.",
  "failure.too_many_matches": "Supera el límit de {{limit}} partits.",
  "failure.too_many_jornadas": "Supera el límit de {{limit}} jornades.",
  "failure.jornada_too_large": "«{{name}}» supera el límit de {{limit}} partits.",
  "failure.damaged_calendar": "No és un calendari vàlid. Potser ha quedat tallat: torna'l a baixar.",
  "failure.nested_too_deep": "El JSON supera el límit de {{limit}} nivells.",
  "failure.unread_format":
    "Té el format {{name}}, que no es pot llegir. Desa'l com a xlsx o CSV, o copia'n el text i enganxa'l aquí.",
  "failure.too_many_rows": "Supera el límit de {{limit}} files.",
  "failure.too_many_cells": "Supera el límit de {{limit}} cel·les.",

  "problems.count_one": "{{count}} cosa per revisar",
  "problems.count_other": "{{count}} coses per revisar",
  "problems.lines": "Línia {{line}}:",
  "problems.matches": "Partit {{line}}:",
  "problem.unreadable_line": "«{{text}}» no és un partit, una ronda ni una data. Queda fora.",
  "problem.unreadable_date": "«{{text}}» no és una data ni una hora. El partit entra sense aquesta dada.",
  "problem.unreadable_score": "«{{text}}» no és un resultat. El partit entra sense aquesta dada.",
  "problem.wrong_weekday": "«{{text}}» no cau en aquest dia de la setmana. Revisa la data.",
  "problem.date_below":
    "«{{text}}» no té cap partit a sota. Posa cada data damunt dels seus partits, o a la mateixa línia.",
  "problem.unknown_status": "«{{text}}» no és un estat conegut. El partit entra com a no jugat.",
  "problem.missing_round": "«{{text}}» no té ronda, i els altres sí. Va en una jornada a part.",
  "problem.missing_team": "A «{{text}}» hi falta un equip. Queda fora.",
  "problem.invalid_team":
    "«{{text}}» necessita dos noms diferents de fins a {{limit}} caràcters. Queda fora.",
  "problem.duplicate_match": "«{{text}}» torna a sortir a la mateixa ronda. Compta l'últim.",
  "problem.unreadable_day":
    "«{{text}}» podria ser una data, però no s'entén. Els partits de sota entren sense data.",

  "questions.title": "Sobre les dates",
  "questions.why": "Es poden llegir de més d'una manera, i les dates límit en depenen.",
  "questions.zone": "Fus horari",
  "questions.zoneHint": "«{{text}}» no n'indica cap. La Champions d'openfootball va en hora de Madrid.",
  "questions.dateOrder": "Ordre de la data",
  "questions.dateOrderHint": "«{{text}}» pot ser de totes dues maneres.",
  "questions.day-first": "Primer el dia",
  "questions.month-first": "Primer el mes",
  "questions.year": "Any",
  "questions.yearHint": "El de la primera data, «{{text}}».",
  "questions.submit": "Continua",
  "questions.roundsTitle": "Sobre les dates i les jornades",
  "questions.unanswered": "Tria una resposta.",
  "questions.oddYear": "Un any que no encaixa",
  "questions.oddYearHint":
    "«{{text}}» queda lluny de les altres dates de la temporada. El {{detail}} hi encaixaria. Si el fitxer és d'una altra temporada, tria'n un altre.",
  "questions.moved": "Corregeix l'any",
  "questions.written": "Deixa-ho com està",
  "questions.longRound": "Partits separats per setmanes",
  "questions.longRoundHint":
    "«{{text}}» es juga a setmanes de distància de la resta de «{{detail}}». En una sola jornada es poden tancar tots quan comenci el primer.",
  "questions.apart": "Jornades separades",
  "questions.together": "Una sola jornada",
  "questions.oddRounds": "Jornades poc habituals",
  "questions.oddRoundsHint":
    "«{{detail}}», amb «{{text}}», no sembla una jornada. Es poden fer amb el primer partit de cada equip, el segon, etcètera.",
  "questions.turns": "Refés les jornades",

  "aliases.title": "Quins equips són?",
  "aliases.why":
    "La temporada no té aquests noms. Les respostes es recorden, perquè cap partit no entri dues vegades.",
  "aliases.newTeam": "Un equip nou",
  "aliases.shared": "Aquest equip també està triat per a un altre nom.",
  "aliases.confirm": "Confirma els equips",
  "aliases.likely": "Potser {{team}}.",

  "preview.title": "Vista prèvia",
  "preview.summary": "Partits nous: {{added}} · Amb canvis: {{changed}} · Sense canvis: {{same}}",
  "preview.otherSeason":
    "És la temporada correcta? Aquestes dates són del {{theirs}}, i les jornades que ja tens són del {{ours}}.",
  "preview.undrawn_one": "{{count}} partit encara no té equips. Torna a importar després del sorteig.",
  "preview.undrawn_other": "{{count}} partits encara no tenen equips. Torna a importar després del sorteig.",
  "preview.kept_one": "{{count}} resultat introduït a mà no coincideix amb aquesta font, i es manté.",
  "preview.kept_other":
    "{{count}} resultats introduïts a mà no coincideixen amb aquesta font, i es mantenen.",
  "preview.folded_one": "{{count}} jornada ja està al dia",
  "preview.folded_other": "{{count}} jornades ja estan al dia",
  "preview.new": "Nova",
  "preview.changed": "Amb canvis",
  "preview.unchanged": "Sense canvis",
  "preview.newMatch": "Nou",
  "preview.changedMatch": "Amb canvis",
  "preview.was": "abans {{was}}",
  "preview.closes": "quedarà tancada als pronòstics",
  "preview.overruled": "es manté el que s'ha introduït a mà; la font diu {{score}}",
  "preview.type": "Tipus",
  "preview.chooseType": "Tria'n un",
  "preview.deadline": "Data límit",
  "preview.clash": "{{match}} queda fora: un dels equips ja hi té un partit. Si cal, edita aquell.",
  "preview.waiting_one": "{{count}} jornada queda fora fins que tingui tipus i data límit.",
  "preview.waiting_other": "{{count}} jornades queden fora fins que tinguin tipus i data límit.",
  "preview.nothing": "No hi ha res per canviar.",
  "preview.reviewDates": "Revisa les dates",
  "preview.reviewNames": "Revisa els equips",
  "preview.apply": "Aplica la importació",
  "preview.unconfirmed_one": "Hi ha {{count}} resultat sense confirmar, que quedarà fora.",
  "preview.unconfirmed_other": "Hi ha {{count}} resultats sense confirmar, que quedaran fora.",
  "preview.failed": "No s'ha importat res.",
  "preview.stale":
    "La temporada acaba de canviar i no s'ha importat res. La vista prèvia ja està al dia: revisa-la i torna-la a aplicar.",
  "preview.reviewMeetings": "Revisa els partits",

  "doubts.title_one": "{{count}} resultat per confirmar",
  "doubts.title_other": "{{count}} resultats per confirmar",
  "doubts.why":
    "Potser hi va haver pròrroga, i les fonts no sempre ho diuen. Confirma o corregeix el resultat als {{minutes}} minuts. Mentrestant, no es desa.",
  "doubts.confirm": "Confirmat",
  "doubts.confirmAll": "Confirma'ls tots",

  "shortNames.title": "Noms curts dels equips",
  "shortNames.why":
    "És opcional. Un nom curt substitueix el llarg en aquesta temporada i en les pròximes importacions.",
  "shortNames.taken": "Un altre equip ja té aquest nom.",

  "reading.busy": "S'està llegint…",
  "reading.cancelled": "S'ha cancel·lat la lectura.",
  "reading.again": "Torna a llegir",

  "columns.title": "Què hi ha a cada columna?",
  "columns.why":
    "Aquestes són les teves primeres files. La resposta es recorda per al pròxim fitxer amb les mateixes capçaleres.",
  "columns.sheet": "Full «{{name}}»",
  "columns.table": "Taula {{number}}",
  "columns.column": "Columna {{number}}",
  "columns.leaveOut": "Deixa-la fora",
  "columns.hasHeader": "La primera fila és una capçalera",
  "columns.sheets": "Fulls que cal llegir",
  "columns.summary": "Jornades: {{jornadas}} · Partits: {{matches}} · Resultats: {{results}}",
  "columns.lacksTeams":
    "No s'hi ha trobat cap partit. Tria les columnes de l'equip local i del visitant, o la que els té tots dos.",
  "columns.confirm": "Confirma les columnes",
  "columns.review": "Revisa les columnes",
  "columns.notRemembered":
    "No s'han pogut desar les columnes per a la pròxima vegada. Pots importar igualment.",
  "column.teamA": "Equip local",
  "column.teamB": "Equip visitant",
  "column.match": "Tots dos equips",
  "column.date": "Data",
  "column.time": "Hora",
  "column.day": "Dia",
  "column.result": "Resultat",
  "column.goalsA": "Gols local",
  "column.goalsB": "Gols visitant",
  "column.round": "Jornada",
  "column.stage": "Fase",
  "column.group": "Grup",
  "column.competition": "Competició",
  "column.status": "Estat",

  "leftOut.unread": "Fulls que queden fora perquè no s'hi ha trobat res per importar: {{names}}",
  "leftOut.repeated": "Fulls que queden fora perquè un d'anterior té els mateixos partits: {{names}}",
  "leftOut.hidden": "Fulls ocults, que no es llegeixen: {{names}}",
  "leftOut.declined": "Fulls que has deixat fora: {{names}}",
  "leftOut.far": "Només es llegeixen les primeres {{limit}} columnes.",
  "leftOut.columns": "Columnes que queden fora: {{names}}",
  "leftOut.titles": "Llegit només com a títol: {{names}}",

  "meetings.title": "Quin partit és?",
  "meetings.why":
    "Aquests equips s'enfronten més d'una vegada a la temporada. Si és un partit nou, escriu-ne la ronda o la data.",
  "meetings.open": "Tria un partit diferent per a cada resultat.",
} satisfies Translation<typeof en>;
