import type { PushNotice } from "@quiniela/api";
import type { Language } from "@quiniela/domain";

interface Result {
  readonly jornada: string;
  readonly points: number;
  readonly rank: number;
  readonly players: number;
  readonly seasonRank: number;
}

export const RESULT_TEXTS: Readonly<Record<Language, (result: Result) => Omit<PushNotice, "path">>> = {
  ca: ({ jornada, points, rank, players, seasonRank }) => ({
    title: `${jornada}: ${points} ${points === 1 ? "punt" : "punts"}`,
    body: `Posició ${rank} de ${players} a la jornada, i ${seasonRank} a la classificació.`,
  }),
  es: ({ jornada, points, rank, players, seasonRank }) => ({
    title: `${jornada}: ${points} ${points === 1 ? "punto" : "puntos"}`,
    body: `Posición ${rank} de ${players} en la jornada, y ${seasonRank} en la clasificación.`,
  }),
  en: ({ jornada, points, rank, players, seasonRank }) => ({
    title: `${jornada}: ${points} ${points === 1 ? "point" : "points"}`,
    body: `Position ${rank} of ${players} in the matchday, and ${seasonRank} in the standings.`,
  }),
};
