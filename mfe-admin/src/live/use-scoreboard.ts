import { useHost } from "@quiniela/host";
import type { Host } from "@quiniela/remote-contract";
import { saveLiveScores, saveResults } from "../commands/jornadas";
import { useT } from "../texts";
import { createScoreboard, type Scoreboard } from "./create-scoreboard";

const boards = new WeakMap<Host, Map<string, Scoreboard>>();

/** A jornada's scoreboard. It outlives the dialog, so closing that loses no tap. */
export function useScoreboard(jornadaId: string): Scoreboard {
  const t = useT();
  const host = useHost();
  return scoreboardOf(host, jornadaId, () => host.notify({ tone: "error", text: t("live.failed") }));
}

function scoreboardOf(host: Host, jornadaId: string, onFailure: () => void): Scoreboard {
  const byJornada = boards.get(host) ?? new Map<string, Scoreboard>();
  const board =
    byJornada.get(jornadaId) ??
    createScoreboard({
      save: (kind, scores) => (kind === "live" ? saveLiveScores : saveResults)(host, jornadaId, scores),
      isPlaying: (matchId) =>
        host.pool.jornadas
          .get()
          .some(({ matches }) => matches.some(({ id, result }) => id === matchId && !result)),
      onFailure,
    });
  boards.set(host, byJornada.set(jornadaId, board));
  return board;
}
