import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "competition.champions-league": "Champions League",
  "competition.laliga": "LaLiga",
  "competition.premier-league": "Premier League",
  "competition.world-cup": "Mundial",
  "competition.euro": "Eurocopa",
  "competition.bundesliga": "Bundesliga",
  "competition.serie-a": "Serie A",
  "competition.ligue-1": "Ligue 1",
  "competition.primeira-liga": "Primeira Liga",
  "competition.eredivisie": "Eredivisie",
  "competition.segunda": "Segunda División",

  "competition.none": "De una lista",
  "competition.noneHint":
    "La Champions, las ligas principales, el Mundial o la Eurocopa, sin buscar ningún archivo.",
  "competition.choose": "Elegir una competición",
  "competition.change": "Cambiar la competición o sus rondas",
  "competition.refresh": "Actualizar",
  "competition.refreshHint":
    "Trae los horarios, sorteos y resultados nuevos. Los archivos los mantienen voluntarios, y pueden llevar días o semanas de retraso.",
  "competition.written_one": "Se ha añadido o cambiado {{count}} jornada.",
  "competition.written_other": "Se han añadido o cambiado {{count}} jornadas.",
  "competition.upToDate": "openfootball no tiene nada nuevo.",
  "competition.review": "Tienes que revisar lo que hay debajo.",
  "competition.credit": "Los partidos de la lista proceden del proyecto",
  "competition.skipped_one": "Queda fuera {{count}} jornada de una ronda que no jugáis.",
  "competition.skipped_other": "Quedan fuera {{count}} jornadas de rondas que no jugáis.",

  "competition.unreadable":
    "No se ha podido leer el archivo de openfootball. Puedes usar un archivo tuyo, texto pegado o los resultados automáticos.",
  "error.competition_missing":
    "openfootball aún no tiene su archivo. Mientras tanto puedes usar un archivo tuyo, texto pegado o los resultados automáticos.",
  "error.competition_unreachable":
    "El servidor no ha podido conectar con openfootball. Vuelve a intentarlo, o usa un archivo, texto pegado o los resultados automáticos.",
  "error.competition_too_large":
    "La respuesta de openfootball es demasiado grande para ser una temporada. Usa un archivo, texto pegado o los resultados automáticos.",
  "error.competition_unknown": "Esa competición no está en la lista.",
} satisfies Translation<typeof en>;
