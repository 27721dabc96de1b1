import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "import.box": "Arrastra un archivo o pega partidos y resultados",
  "import.formats":
    "Excel, CSV, celdas de una hoja de cálculo, un partido por línea o un archivo de fixturedownload.com, openfootball o football-data.org.",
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

  "problems.count_one": "{{count}} cosa que revisar",
  "problems.count_other": "{{count}} cosas que revisar",
  "problems.lines": "Línea {{line}}:",
  "problems.matches": "Partido {{line}}:",
  "problem.unreadable_line": "«{{text}}» no es un partido, una ronda ni una fecha. Queda fuera.",
  "problem.unreadable_date": "«{{text}}» no es una fecha ni una hora. El partido entra sin ese dato.",
  "problem.unreadable_score": "«{{text}}» no es un resultado. El partido entra sin ese dato.",
  "problem.wrong_weekday": "«{{text}}» no cae en ese día de la semana. Revisa la fecha.",
  "problem.unread_column":
    "La columna «{{text}}» no se ha leído. Si la necesitas, llámala Resultado, Goles local, Goles visitante, Fecha u Hora.",
  "problem.repeated_column":
    "No se ha leído nada desde la segunda columna «{{text}}». Pon esa tabla debajo de la primera.",
  "problem.unclear_teams":
    "«{{text}}» tiene más de dos nombres y se queda fuera. Añade una cabecera con Local y Visitante.",
  "problem.date_below":
    "«{{text}}» no tiene ningún partido debajo. Pon cada fecha encima de sus partidos, o en su misma línea.",
  "problem.unknown_status": "«{{text}}» no es un estado conocido. El partido entra como no jugado.",
  "problem.missing_round": "«{{text}}» no tiene ronda, y los demás sí. Va en una jornada aparte.",
  "problem.missing_team": "En «{{text}}» falta un equipo. Queda fuera.",
  "problem.invalid_team":
    "«{{text}}» necesita dos nombres distintos de hasta {{limit}} caracteres. Queda fuera.",
  "problem.duplicate_match": "«{{text}}» se repite en la misma ronda. Cuenta el último.",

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

  "aliases.title": "¿Qué equipos son?",
  "aliases.why":
    "La temporada no tiene estos nombres. Las respuestas se recuerdan, para que ningún partido entre dos veces.",
  "aliases.newTeam": "Un equipo nuevo",
  "aliases.shared": "Este equipo también está elegido para otro nombre.",
  "aliases.confirm": "Confirmar los equipos",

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
} satisfies Translation<typeof en>;
