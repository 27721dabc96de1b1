import type { Translation } from "@quiniela/ui";
import common from "@quiniela/ui/locales/es";
import { tableTexts } from "../../table/table-texts";
import type en from "./en";

export default {
  ...common,
  ...tableTexts.es,

  "player.unknown": "Esta dirección no es de nadie de la clasificación. Puede que haya dejado la quiniela.",
  "player.nothingPlayed": "Aún no hay ningún partido con resultado.",
  "player.nothingPicked": "No ha hecho ningún pronóstico para los partidos jugados hasta ahora.",
  "player.adjustments": "Ajustes",
  "player.questions": "Preguntas extra",
  "player.adjusted": "Un administrador ha dado o quitado estos puntos a mano. Cuentan en el total.",
  "player.rankOf": "Posición (de {{players}})",
  "player.jornadasWon": "Jornadas ganadas",
  "player.live_one":
    "Esta página solo cuenta los resultados finales. Con los partidos en juego: posición {{rank}}, con {{count}} punto.",
  "player.live_other":
    "Esta página solo cuenta los resultados finales. Con los partidos en juego: posición {{rank}}, con {{count}} puntos.",

  "player.hitRates": "Aciertos",
  "player.exact": "Exactos ({{hits}})",
  "player.outcome": "1X2 ({{hits}})",
  "player.sign": "Signos acertados ({{hits}})",
  "player.miss": "Fallados ({{hits}})",
  "player.picked": "Partidos pronosticados: {{picked}} de {{played}} jugados.",

  "player.bestCall": "El mejor acierto",
  "player.bestExact_one": "El único resultado exacto entre {{picked}} pronósticos.",
  "player.bestExact_other": "{{count}} de {{picked}} acertaron el resultado exacto.",
  "player.bestOutcome_one":
    "Pronosticó {{prediction}}, el único signo acertado entre {{picked}} pronósticos.",
  "player.bestOutcome_other": "Pronosticó {{prediction}}. {{count}} de {{picked}} acertaron el signo.",
  "player.bestAlone": "Pronosticó {{prediction}}. Nadie más pronosticó este partido.",

  "player.duel": "Cara a cara contigo",
  "player.ahead_one": "Le sacas {{count}} punto.",
  "player.ahead_other": "Le sacas {{count}} puntos.",
  "player.behind_one": "Te saca {{count}} punto.",
  "player.behind_other": "Te saca {{count}} puntos.",
  "player.level": "Estáis empatados a puntos.",
  "player.youWon": "Ganas tú",
  "player.drawn": "Empates",
  "player.theyWon": "Gana {{name}}",
  "player.neverMet": "Aún no habéis jugado ninguna jornada los dos.",
  "player.duelBasis":
    "Jornadas que habéis jugado los dos. Pronósticos idénticos: {{samePicks}} de {{bothPicked}}.",

  "player.perJornada": "Puntos por jornada",
  "player.jornada": "Jornada",
  "player.topScore": "Mejor",
  "player.won": "Ganada",
  "player.unfinished": "En curso",
  "player.satOut": "No jugó",
} satisfies Translation<typeof en>;
