import { useMatchName } from "@quiniela/game-ui";
import { useHost } from "@quiniela/host";
import type { Host } from "@quiniela/remote-contract";
import { useErrorText, useFormats } from "@quiniela/ui";
import { useEffect } from "react";
import { saveScoresOver } from "../commands/jornadas";
import { useT } from "../texts";
import { createScoreboard, type Loss, type Scoreboard } from "./create-scoreboard";
import { createStoredTaps } from "./stored-taps";

const boards = new WeakMap<Host, Scoreboard>();

/** The season's scoreboard, which outlives any dialog. Using it also sends the taps that an earlier visit left. */
export function useScoreboard(): Scoreboard {
  const board = scoreboardOf(useHost(), useT(), useLossText());
  useEffect(() => board.resume(), [board]);
  return board;
}

export function useLossText(): (loss: Loss) => string {
  const t = useT();
  const { list } = useFormats();
  const matchName = useMatchName();
  const errorText = useErrorText();
  return ({ matches, error }) =>
    `${t("live.lost", { matches: list(matches.map(matchName)) })} ${errorText(error)}`;
}

function scoreboardOf(host: Host, t: ReturnType<typeof useT>, lossText: (loss: Loss) => string): Scoreboard {
  const known = boards.get(host);
  if (known) return known;
  const { pool, session } = host;
  const board = createScoreboard({
    taps: createStoredTaps(
      localStorage,
      () => `quiniela.unsent.taps.${session.get().id}.${pool.season.get().id}`,
    ),
    pool,
    save: (jornada, kind, scores) => saveScoresOver(host, jornada, kind, scores),
    onCaughtUp: () => host.notify({ tone: "success", text: t("live.arrived") }),
  });
  pool.connection.subscribe(() => pool.connection.get() !== "offline" && board.resume());
  board.isWaiting.subscribe(() => {
    if (board.isWaiting.get()) host.notify({ tone: "error", text: t("live.waiting") });
  });
  board.loss.subscribe(() => {
    const loss = board.loss.get();
    if (loss) host.notify({ tone: "error", text: lossText(loss) });
  });
  boards.set(host, board);
  return board;
}
