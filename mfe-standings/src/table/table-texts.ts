import type { Language, Season } from "@quiniela/domain";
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
    "standings.group": "Grup",
    "standings.players": "Jugadors",
    "standings.mean": "Mitjana",
    "standings.emptyGroup": "No hi ha cap jugador en aquest grup.",
    "standings.noGroups": "Cap jugador no té grup.",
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
    "standings.group": "Grupo",
    "standings.players": "Jugadores",
    "standings.mean": "Media",
    "standings.emptyGroup": "No hay ningún jugador en este grupo.",
    "standings.noGroups": "Ningún jugador tiene grupo.",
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
    "standings.group": "Group",
    "standings.players": "Players",
    "standings.mean": "Average",
    "standings.emptyGroup": "No player is in this group.",
    "standings.noGroups": "No player is in a group.",
    "standings.asItStands": "Provisional, with the matches in play as they stand.",
    "standings.provisional": "live, already included",
  },
} as const;

type T = (key: keyof typeof tableTexts.en) => string;

/** A season of 1X2 has no exact scores to count. */
export function tableLabels(t: T, pick?: Season["pick"]): TableLabels {
  return {
    title: t("standings.title"),
    rank: t("standings.rank"),
    name: t("standings.player"),
    counts:
      pick === "outcome"
        ? { outcomeMatches: t("standings.signs") }
        : { exactMatches: t("standings.exact"), outcomeMatches: t("standings.outcome") },
    points: t("standings.points"),
    provisional: t("standings.provisional"),
  };
}

/** Of groups against each other, whose means always show their decimal. */
export function groupTableLabels(t: T, language: Language): TableLabels {
  const means = new Intl.NumberFormat(language, { minimumFractionDigits: 1, useGrouping: false });
  return {
    ...tableLabels(t),
    name: t("standings.group"),
    counts: { members: t("standings.players") },
    points: t("standings.mean"),
    figure: (mean) => means.format(mean),
  };
}
