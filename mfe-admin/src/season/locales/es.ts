import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "season.name": "Nombre de la temporada",
  "season.minutes": "Qué resultado cuenta",
  "season.after90": "El de los 90 minutos",
  "season.after120": "El de los 120 minutos",
  "season.expected": "Partidos de toda la temporada",
  "season.expectedHint":
    "Los hayas creado ya o no. Solo sirven para calcular quién puede ganar todavía. Pon 0 si os saltáis una ronda.",
  "error.invalid_match_count": "Escribe un número entero de 0 a {{limit}}.",
  "season.resultsStay": "Los resultados ya guardados no cambian.",
  "season.submit": "Guardar",
  "season.done": "Temporada guardada.",
  "season.failed": "No se ha podido guardar la temporada.",

  "newSeason.title": "Temporada nueva",
  "newSeason.hint":
    "Los miembros y las reglas se mantienen, y todos empiezan de cero. Puedes deshacerlo mientras la temporada nueva esté vacía.",
  "newSeason.start": "Empezar una temporada nueva",
  "newSeason.question": "¿Terminar la temporada {{season}}?",
  "newSeason.effects":
    "La clasificación será definitiva. Todos podrán consultarla, con sus gráficos y resultados, pero ya no se podrá cambiar nada.",
  "newSeason.open_one": "Se cerrará {{count}} jornada abierta, y se verán sus pronósticos.",
  "newSeason.open_other": "Se cerrarán {{count}} jornadas abiertas, y se verán sus pronósticos.",
  "newSeason.unscored_one": "{{count}} partido no tiene resultado y no dará puntos.",
  "newSeason.unscored_other": "{{count}} partidos no tienen resultado y no darán puntos.",
  "newSeason.name": "Nombre de la temporada nueva",
  "newSeason.submit": "Terminar y empezar",
  "newSeason.done": "Ha empezado la temporada {{season}}.",
  "newSeason.failed": "No se ha podido empezar la temporada.",

  "undoSeason.open": "Deshacer esta temporada",
  "undoSeason.question": "¿Volver a la temporada {{last}}?",
  "undoSeason.effects":
    "Se elimina la temporada {{season}} y continúa la temporada {{last}} con los miembros actuales. Las jornadas que estaban abiertas se reabren si no ha pasado su fecha límite, con el aviso de que se han visto sus pronósticos.",
  "undoSeason.submit": "Volver",
  "undoSeason.done": "{{last}} vuelve a ser la temporada actual.",
  "undoSeason.failed": "No se ha podido deshacer la temporada.",
  "error.season_not_empty": "Ya tiene jornadas o ajustes. Elimínalos antes.",
  "error.first_season": "No hay ninguna temporada anterior.",
} satisfies Translation<typeof en>;
