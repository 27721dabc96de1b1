import type { Translation } from "@quiniela/ui";
import type en from "./en";

export default {
  "start.step": "Pas {{step}} de {{steps}}",
  "start.steps": "Passos",
  "start.skip": "Omet",
  "start.continue": "Continua",
  "start.failed": "Aquest pas no s'ha acabat.",

  "start.name": "Nom",
  "start.nameTitle": "Com es diu la vostra quiniela?",

  "start.competition": "Competició",
  "start.competitionTitle": "Què pronosticareu?",
  "start.championsMatches": "{{matches}} partits, de la fase de lliga a la final",
  "start.leagueMatches": "{{matches}} partits, a doble volta",
  "start.nationsMatches": "{{matches}} partits, dels grups a la final",
  "start.more": "Més competicions",
  "start.fewer": "Menys competicions",
  "start.other": "Una altra lliga o torneig",
  "start.otherAbout": "D'un fitxer, text enganxat, resultats automàtics o a mà",
  "start.edition": "Temporada",
  "start.rounds": "Rondes que jugueu",
  "start.notDrawn": "sense sorteig",
  "start.played_one": "{{count}} jugat",
  "start.played_other": "{{count}} jugats",
  "start.from": "Comença a",
  "start.undrawn":
    "Cap partit no té equips encara. Després del sorteig, els portaràs amb «Actualitza», a «Importa».",
  "start.leaving_one": "S'eliminarà {{count}} jornada que ningú no ha pronosticat.",
  "start.leaving_other": "S'eliminaran {{count}} jornades que ningú no ha pronosticat.",
  "error.competition_fixed":
    "Aquesta temporada ja té pronòstics. Per jugar una altra competició, comença'n una de nova a «Temporada».",
  "start.fetching": "Baixant els partits…",
  "start.ownSource": "Fes servir un fitxer, text o resultats automàtics",
  "start.later": "Ves al pas següent",

  "start.game": "Joc",
  "start.gameTitle": "Com jugareu?",
  "start.preset": "Tipus de competició",
  "start.champions": "Champions League",
  "start.championsMeans": "Una fase de lliga, i eliminatòries que valen més a cada ronda.",
  "start.league": "Una lliga",
  "start.leagueMeans": "Totes les jornades valen el mateix.",
  "start.nations": "Un torneig de seleccions",
  "start.nationsMeans": "Grups, i eliminatòries que valen més.",
  "start.presetFixed":
    "Ja hi ha pronòstics. A «Puntuació» pots canviar les rondes i veure abans com queda la classificació.",
  "start.pointsByRound": "de {{from}} a {{to}} punts, segons la ronda",
  "start.pointsLater": "Ho pots canviar a «Puntuació».",

  "start.invite": "Invitació",
  "start.inviteTitle": "Convida el grup",
  "start.link": "Enllaç: {{name}}",
  "start.finish": "Ves a les jornades",
  "start.again": "Trobaràs aquests passos a Administració › Primers passos.",
} satisfies Translation<typeof en>;
