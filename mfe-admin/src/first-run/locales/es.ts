import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "start.step": "Paso {{step}} de {{steps}}",
  "start.steps": "Pasos",
  "start.skip": "Omitir",
  "start.continue": "Continuar",
  "start.failed": "Este paso no se ha terminado.",

  "start.name": "Nombre",
  "start.nameTitle": "¿Cómo se llama vuestra quiniela?",

  "start.competition": "Competición",
  "start.competitionTitle": "¿Qué vais a pronosticar?",
  "start.championsMatches": "{{matches}} partidos, de la fase de liga a la final",
  "start.leagueMatches": "{{matches}} partidos, a doble vuelta",
  "start.nationsMatches": "{{matches}} partidos, de los grupos a la final",
  "start.more": "Más competiciones",
  "start.fewer": "Menos competiciones",
  "start.other": "Otra liga o torneo",
  "start.otherAbout": "De un archivo, texto pegado, resultados automáticos o a mano",
  "start.edition": "Temporada",
  "start.rounds": "Rondas que jugáis",
  "start.notDrawn": "sin sorteo",
  "start.played_one": "{{count}} jugado",
  "start.played_other": "{{count}} jugados",
  "start.from": "Empezar en",
  "start.undrawn":
    "Ningún partido tiene equipos todavía. Tras el sorteo, los traerás con «Actualizar», en «Importar».",
  "start.leaving_one": "Se eliminará {{count}} jornada que nadie ha pronosticado.",
  "start.leaving_other": "Se eliminarán {{count}} jornadas que nadie ha pronosticado.",
  "error.competition_fixed":
    "Esta temporada ya tiene pronósticos. Para jugar otra competición, empieza una nueva en «Temporada».",
  "start.fetching": "Descargando los partidos…",
  "start.ownSource": "Usar un archivo, texto o resultados automáticos",
  "start.later": "Ir al paso siguiente",

  "start.game": "Juego",
  "start.gameTitle": "¿Cómo vais a jugar?",
  "start.preset": "Tipo de competición",
  "start.champions": "Champions League",
  "start.championsMeans": "Una fase de liga, y eliminatorias que valen más en cada ronda.",
  "start.league": "Una liga",
  "start.leagueMeans": "Todas las jornadas valen lo mismo.",
  "start.nations": "Un torneo de selecciones",
  "start.nationsMeans": "Grupos, y eliminatorias que valen más.",
  "start.presetFixed":
    "Ya hay pronósticos. En «Puntuación» puedes cambiar las rondas y ver antes cómo queda la clasificación.",
  "start.pointsByRound": "de {{from}} a {{to}} puntos, según la ronda",
  "start.pointsLater": "Puedes cambiarlo en «Puntuación».",

  "start.invite": "Invitación",
  "start.inviteTitle": "Invita al grupo",
  "start.link": "Enlace: {{name}}",
  "start.finish": "Ir a las jornadas",
  "start.again": "Encontrarás estos pasos en Administración › Primeros pasos.",
} satisfies Translation<typeof en>;
