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

  "game.lock": "Cuándo se cierran los pronósticos",
  "game.jornada": "Por jornada",
  "game.jornadaMeans": "Todos sus partidos se cierran a la vez, en la fecha límite.",
  "game.jornadaNext":
    "Cada jornada abierta se cerrará entera, a la hora en que se habría cerrado su primer partido.",
  "game.match": "Por partido",
  "game.matchMeans":
    "Cada partido se cierra cuando empieza, y solo entonces se ven sus pronósticos. Va bien para una liga.",
  "game.matchNext":
    "Las jornadas cerradas no se reabren. Un partido sin hora de inicio se sigue cerrando en la fecha límite de su jornada.",
  "game.partlyLocked":
    "No se puede cambiar hasta que «{{jornada}}» se cierre del todo: ya se ven algunos de sus pronósticos.",
  "game.pick": "Qué se pronostica",
  "game.score": "El resultado",
  "game.scoreMeans": "Cuántos goles marca cada equipo.",
  "game.outcome": "1X2",
  "game.outcomeMeans":
    "Victoria local, empate o victoria visitante, con un solo toque. Solo puntúan las reglas del signo.",
  "game.hasJokers": "Comodines",
  "game.noJokers": "Sin comodines",
  "game.noJokersMeans": "Todos los partidos de una jornada valen lo mismo.",
  "game.jokers": "Uno por jornada",
  "game.jokersMeans":
    "Cada jugador elige un partido que vale el doble, en las jornadas que tienen dos o más.",
  "game.jokersGo": "Se retirarán los comodines que los jugadores ya hayan puesto.",
  "error.jornada_partly_locked":
    "Hay una jornada cerrada solo en parte. Espera a que se cierren todos sus partidos.",
  "error.season_has_picks":
    "Ya hay pronósticos, así que su tipo solo se puede cambiar con una temporada nueva.",
  "error.joker_spent": "Ya se ha jugado un comodín, así que se mantienen hasta el final de la temporada.",

  "byMatch.early":
    "{{match}} se juega {{days}} días antes que el resto de «{{jornada}}», y la cierra entera.",
  "byMatch.others_one": "Pasa lo mismo en {{count}} jornada más.",
  "byMatch.others_other": "Pasa lo mismo en {{count}} jornadas más.",
  "byMatch.lateDeadline":
    "La fecha límite de «{{jornada}}» es posterior al inicio de algún partido, así que no puede cerrarse entera.",
  "byMatch.remedy": "Si la temporada se cierra por partido, cada partido sigue abierto hasta que empieza.",
  "byMatch.accept": "Pasar a cerrar por partido",
  "byMatch.done": "Ahora cada partido se cierra cuando empieza.",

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
  "newSeason.undecided_one": "{{count}} pregunta extra no tiene resultado y no dará puntos.",
  "newSeason.undecided_other": "{{count}} preguntas extra no tienen resultado y no darán puntos.",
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
  "error.season_not_empty": "Ya tiene jornadas, preguntas o ajustes. Elimínalos antes.",
  "error.first_season": "No hay ninguna temporada anterior.",
} satisfies Translation<typeof en>;
