import type { Season } from "@quiniela/domain";
import type { TableLabels } from "./standings-table";

/** The words that the portal and the widget share. */
export const tableTexts = {
  ca: {
    "standings.title": "Classificació",
    "standings.empty": "Encara no hi ha jugadors registrats.",
    "standings.rank": "Posició",
    "standings.player": "Jugador",
    "standings.exact": "Exactes",
    "standings.outcome": "1X2",
    "standings.signs": "Signes",
    "standings.points": "Punts",
    "standings.asItStands": "Provisional, amb els partits en joc tal com van.",
    "standings.provisional": "en joc, ja inclosos",
  },
  es: {
    "standings.title": "Clasificación",
    "standings.empty": "Aún no hay jugadores registrados.",
    "standings.rank": "Posición",
    "standings.player": "Jugador",
    "standings.exact": "Exactos",
    "standings.outcome": "1X2",
    "standings.signs": "Signos",
    "standings.points": "Puntos",
    "standings.asItStands": "Provisional, con los partidos en juego tal como van.",
    "standings.provisional": "en juego, ya incluidos",
  },
  en: {
    "standings.title": "Standings",
    "standings.empty": "No players have registered yet.",
    "standings.rank": "Position",
    "standings.player": "Player",
    "standings.exact": "Exact",
    "standings.outcome": "1X2",
    "standings.signs": "Correct",
    "standings.points": "Points",
    "standings.asItStands": "Provisional, with the matches in play as they stand.",
    "standings.provisional": "live, already included",
  },
} as const;

/** A season of 1X2 has no exact scores to count. */
export function tableLabels(
  t: (key: keyof typeof tableTexts.en) => string,
  pick?: Season["pick"],
): TableLabels {
  return {
    title: t("standings.title"),
    rank: t("standings.rank"),
    player: t("standings.player"),
    ...(pick === "outcome"
      ? { outcome: t("standings.signs") }
      : { exact: t("standings.exact"), outcome: t("standings.outcome") }),
    points: t("standings.points"),
    provisional: t("standings.provisional"),
  };
}
