import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "form.name": "Nombre",
  "form.type": "Tipo",
  "form.date": "Fecha límite",
  "form.dateHint": "Los pronósticos se cierran a esta hora de tu zona horaria ({{zone}}).",
  "form.dateHintByMatch":
    "Solo cierra los partidos sin hora de inicio, y sitúa la jornada en la temporada. Las horas son de tu zona horaria ({{zone}}).",
  "form.pastMatches_one": "La hora del partido {{numbers}} ya ha pasado: se cerrará al momento.",
  "form.pastMatches_other": "La hora de los partidos {{numbers}} ya ha pasado: se cerrarán al momento.",
  "form.matchesStayClosed_one": "El partido {{numbers}} está cerrado, y cambiar su hora no lo reabre.",
  "form.matchesStayClosed_other": "Los partidos {{numbers}} están cerrados, y cambiar su hora no los reabre.",
  "form.pastDate": "Esta fecha ya ha pasado: la jornada se cerrará al momento y nadie podrá pronosticar.",
  "form.staysClosed": "La jornada está cerrada, y cambiar la fecha no la reabre.",
  "form.match": "Partido {{number}}",
  "form.teamA": "Equipo local",
  "form.teamB": "Equipo visitante",
  "form.kickoff": "Inicio (opcional)",
  "form.status": "Estado",
  "form.played": "Sin incidencias",
  "form.postponedHint": "Los pronósticos se mantienen hasta que se juegue.",
  "form.voidHint": "No da puntos a nadie.",
  "form.addMatch": "Añadir partido",
  "form.addKickoffs": "Añadir horarios",
  "form.removeMatch": "Quitar el partido {{number}}",

  "create.title": "Crear jornada",
  "create.name": "Jornada {{number}}",
  "create.submit": "Crear",
  "create.done": "Jornada creada.",
  "create.failed": "No se ha podido crear la jornada.",

  "edit.title": "Editar «{{jornada}}»",
  "edit.submit": "Guardar cambios",
  "edit.done": "Jornada guardada.",
  "edit.failed": "No se ha podido guardar la jornada.",
  "edit.merge": "Aplicar mis cambios a la última versión",
  "edit.merged": "Esta es la última versión, con tus cambios. Revísala y vuelve a guardar.",
  "edit.changesSides":
    "Los pronósticos y el resultado de {{match}} no se invierten con los equipos: un 2 – 0 pasará a ser para el otro equipo.",
  "edit.removesUnpicked": "Al guardar se eliminará {{match}}, que no tiene pronósticos.",
  "edit.removes_one": "Al guardar se eliminará {{match}}, con {{count}} pronóstico.",
  "edit.removes_other": "Al guardar se eliminará {{match}}, con {{count}} pronósticos.",
  "edit.removesResult": "También se perderá su resultado, {{score}}.",
  "edit.restore": "Recuperar",
} satisfies Translation<typeof en>;
