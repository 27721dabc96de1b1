import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "import.box": "Arrastra un archivo o pega partidos y resultados",
  "import.formats":
    "Excel, CSV, un calendario (.ics), celdas de una hoja de cálculo, un partido por línea o un archivo de fixturedownload.com, openfootball o football-data.org.",
  "import.example": "Jornada 1\n16/09/2026 21:00 Barça - Inter 3-3",
  "import.choose": "Elegir un archivo",
  "import.done": "Importación completada.",

  "failure.unopened":
    "No se ha podido abrir. Comprueba el archivo y la conexión, y vuelve a cargar la página.",
  "failure.file_too_large": "Supera el límite de {{megabytes}} MB.",
  "failure.unpacked_too_large":
    "Una vez descomprimida, la hoja de cálculo supera el límite de {{megabytes}} MB.",
  "failure.damaged_spreadsheet":
    "No es una hoja de cálculo xlsx, o está dañada. Vuelve a guardarla como xlsx o CSV.",
  "failure.damaged_json": "No es un JSON válido. Puede que esté cortado: vuelve a descargarlo.",
  "failure.no_matches":
    "No se ha encontrado ningún partido. Usa una tabla con las columnas Local y Visitante, o líneas como «Barça - Inter 3-3».",
  "failure.too_many_problems": "Hay más de {{limit}} líneas que no se pueden leer.",
  "failure.too_many_matches": "Supera el límite de {{limit}} partidos.",
  "failure.too_many_jornadas": "Supera el límite de {{limit}} jornadas.",
  "failure.jornada_too_large": "«{{name}}» supera el límite de {{limit}} partidos.",
  "failure.damaged_calendar": "No es un calendario válido. Puede que esté cortado: vuelve a descargarlo.",
  "failure.nested_too_deep": "El JSON supera el límite de {{limit}} niveles.",
  "failure.unread_format":
    "Tiene el formato {{name}}, que no se puede leer. Guárdalo como xlsx o CSV, o copia su texto y pégalo aquí.",
  "failure.too_many_rows": "Supera el límite de {{limit}} filas.",
  "failure.too_many_cells": "Supera el límite de {{limit}} celdas.",

  "problems.count_one": "{{count}} cosa que revisar",
  "problems.count_other": "{{count}} cosas que revisar",
  "problems.lines": "Línea {{line}}:",
  "problems.matches": "Partido {{line}}:",
  "problem.unreadable_line": "«{{text}}» no es un partido, una ronda ni una fecha. Queda fuera.",
  "problem.unreadable_date": "«{{text}}» no es una fecha ni una hora. El partido entra sin ese dato.",
  "problem.unreadable_score": "«{{text}}» no es un resultado. El partido entra sin ese dato.",
  "problem.wrong_weekday": "«{{text}}» no cae en ese día de la semana. Revisa la fecha.",
  "problem.date_below":
    "«{{text}}» no tiene ningún partido debajo. Pon cada fecha encima de sus partidos, o en su misma línea.",
  "problem.unknown_status": "«{{text}}» no es un estado conocido. El partido entra como no jugado.",
  "problem.missing_round": "«{{text}}» no tiene ronda, y los demás sí. Va en una jornada aparte.",
  "problem.missing_team": "En «{{text}}» falta un equipo. Queda fuera.",
  "problem.invalid_team":
    "«{{text}}» necesita dos nombres distintos de hasta {{limit}} caracteres. Queda fuera.",
  "problem.duplicate_match": "«{{text}}» se repite en la misma ronda. Cuenta el último.",
  "problem.unreadable_day":
    "«{{text}}» podría ser una fecha, pero no se entiende. Los partidos de debajo entran sin fecha.",

  "questions.title": "Sobre las fechas",
  "questions.why": "Se pueden leer de más de una forma, y las fechas límite dependen de ellas.",
  "questions.zone": "Zona horaria",
  "questions.zoneHint": "«{{text}}» no indica ninguna. La Champions de openfootball va en hora de Madrid.",
  "questions.dateOrder": "Orden de la fecha",
  "questions.dateOrderHint": "«{{text}}» puede ser de las dos formas.",
  "questions.day-first": "Primero el día",
  "questions.month-first": "Primero el mes",
  "questions.year": "Año",
  "questions.yearHint": "El de la primera fecha, «{{text}}».",
  "questions.submit": "Continuar",
  "questions.roundsTitle": "Sobre las fechas y las jornadas",
  "questions.unanswered": "Elige una respuesta.",
  "questions.oddYear": "Un año que no encaja",
  "questions.oddYearHint":
    "«{{text}}» queda lejos de las demás fechas de la temporada. En {{detail}} encajaría. Si el archivo es de otra temporada, elige otro.",
  "questions.moved": "Corregir el año",
  "questions.written": "Dejarlo como está",
  "questions.longRound": "Partidos separados por semanas",
  "questions.longRoundHint":
    "«{{text}}» se juega a semanas de distancia del resto de «{{detail}}». En una sola jornada pueden cerrarse todos cuando empiece el primero.",
  "questions.apart": "Jornadas separadas",
  "questions.together": "Una sola jornada",
  "questions.oddRounds": "Jornadas poco habituales",
  "questions.oddRoundsHint":
    "«{{detail}}», con «{{text}}», no parece una jornada. Se pueden hacer con el primer partido de cada equipo, el segundo, etcétera.",
  "questions.turns": "Rehacer las jornadas",

  "aliases.title": "¿Qué equipos son?",
  "aliases.why":
    "La temporada no tiene estos nombres. Las respuestas se recuerdan, para que ningún partido entre dos veces.",
  "aliases.newTeam": "Un equipo nuevo",
  "aliases.shared": "Este equipo también está elegido para otro nombre.",
  "aliases.confirm": "Confirmar los equipos",
  "aliases.likely": "Quizá {{team}}.",

  "preview.title": "Vista previa",
  "preview.summary": "Partidos nuevos: {{added}} · Con cambios: {{changed}} · Sin cambios: {{same}}",
  "preview.otherSeason":
    "¿Es la temporada correcta? Estas fechas son de {{theirs}}, y las jornadas que ya tienes son de {{ours}}.",
  "preview.undrawn_one": "{{count}} partido aún no tiene equipos. Vuelve a importar tras el sorteo.",
  "preview.undrawn_other": "{{count}} partidos aún no tienen equipos. Vuelve a importar tras el sorteo.",
  "preview.kept_one": "{{count}} resultado introducido a mano no coincide con esta fuente, y se mantiene.",
  "preview.kept_other":
    "{{count}} resultados introducidos a mano no coinciden con esta fuente, y se mantienen.",
  "preview.folded_one": "{{count}} jornada ya está al día",
  "preview.folded_other": "{{count}} jornadas ya están al día",
  "preview.new": "Nueva",
  "preview.changed": "Con cambios",
  "preview.unchanged": "Sin cambios",
  "preview.newMatch": "Nuevo",
  "preview.changedMatch": "Con cambios",
  "preview.was": "antes {{was}}",
  "preview.closes": "quedará cerrada a los pronósticos",
  "preview.overruled": "se mantiene lo introducido a mano; la fuente dice {{score}}",
  "preview.type": "Tipo",
  "preview.chooseType": "Elige uno",
  "preview.deadline": "Fecha límite",
  "preview.clash":
    "{{match}} queda fuera: uno de los equipos ya tiene un partido aquí. Si hace falta, edita ese.",
  "preview.waiting_one": "{{count}} jornada queda fuera hasta que tenga tipo y fecha límite.",
  "preview.waiting_other": "{{count}} jornadas quedan fuera hasta que tengan tipo y fecha límite.",
  "preview.nothing": "No hay nada que cambiar.",
  "preview.reviewDates": "Revisar las fechas",
  "preview.reviewNames": "Revisar los equipos",
  "preview.apply": "Aplicar la importación",
  "preview.unconfirmed_one": "Hay {{count}} resultado sin confirmar, que se quedará fuera.",
  "preview.unconfirmed_other": "Hay {{count}} resultados sin confirmar, que se quedarán fuera.",
  "preview.failed": "No se ha importado nada.",
  "preview.stale":
    "La temporada acaba de cambiar y no se ha importado nada. La vista previa ya está al día: revísala y vuelve a aplicarla.",
  "preview.reviewMeetings": "Revisar los partidos",

  "doubts.title_one": "{{count}} resultado por confirmar",
  "doubts.title_other": "{{count}} resultados por confirmar",
  "doubts.why":
    "Puede que hubiera prórroga, y las fuentes no siempre lo dicen. Confirma o corrige el resultado a los {{minutes}} minutos. Mientras tanto, no se guarda.",
  "doubts.confirm": "Confirmado",
  "doubts.confirmAll": "Confirmar todos",

  "shortNames.title": "Nombres cortos de los equipos",
  "shortNames.why":
    "Es opcional. Un nombre corto sustituye al largo en esta temporada y en las próximas importaciones.",
  "shortNames.taken": "Otro equipo ya tiene este nombre.",

  "reading.busy": "Leyendo…",
  "reading.cancelled": "Se ha cancelado la lectura.",
  "reading.again": "Volver a leer",

  "columns.title": "¿Qué hay en cada columna?",
  "columns.why":
    "Estas son tus primeras filas. La respuesta se recuerda para el próximo archivo con las mismas cabeceras.",
  "columns.sheet": "Hoja «{{name}}»",
  "columns.table": "Tabla {{number}}",
  "columns.column": "Columna {{number}}",
  "columns.leaveOut": "Dejar fuera",
  "columns.hasHeader": "La primera fila es una cabecera",
  "columns.sheets": "Hojas que hay que leer",
  "columns.summary": "Jornadas: {{jornadas}} · Partidos: {{matches}} · Resultados: {{results}}",
  "columns.lacksTeams":
    "No se ha encontrado ningún partido. Elige las columnas del equipo local y del visitante, o la que tiene los dos.",
  "columns.confirm": "Confirmar las columnas",
  "columns.review": "Revisar las columnas",
  "columns.notRemembered":
    "No se han podido guardar las columnas para la próxima vez. Puedes importar igualmente.",
  "column.teamA": "Equipo local",
  "column.teamB": "Equipo visitante",
  "column.match": "Los dos equipos",
  "column.date": "Fecha",
  "column.time": "Hora",
  "column.day": "Día",
  "column.result": "Resultado",
  "column.goalsA": "Goles local",
  "column.goalsB": "Goles visitante",
  "column.round": "Jornada",
  "column.stage": "Fase",
  "column.group": "Grupo",
  "column.competition": "Competición",
  "column.status": "Estado",

  "leftOut.unread": "Hojas que quedan fuera porque no se ha encontrado nada que importar: {{names}}",
  "leftOut.repeated": "Hojas que quedan fuera porque una anterior tiene los mismos partidos: {{names}}",
  "leftOut.hidden": "Hojas ocultas, que no se leen: {{names}}",
  "leftOut.declined": "Hojas que has dejado fuera: {{names}}",
  "leftOut.far": "Solo se leen las primeras {{limit}} columnas.",
  "leftOut.columns": "Columnas que quedan fuera: {{names}}",
  "leftOut.titles": "Leído solo como título: {{names}}",

  "meetings.title": "¿Qué partido es?",
  "meetings.why":
    "Estos equipos se enfrentan más de una vez en la temporada. Si es un partido nuevo, escribe su ronda o su fecha.",
  "meetings.open": "Elige un partido distinto para cada resultado.",
} satisfies Translation<typeof en>;
