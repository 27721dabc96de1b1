import type { Progress } from "@quiniela/api";
import type { Jornada } from "@quiniela/domain";
import { useFetched, useHost, useNow } from "@quiniela/host";
import { useCallback } from "react";

/** No event tells of another player's save, so it is asked again this often. */
const REFRESH_MS = 120_000;

/** Whether a player has predicted a match that is still open, if that is known. It never says what. */
export type HasPicked = (playerId: string, matchId: string) => boolean | undefined;

export function useWhoHasPicked({ id, isClosed }: Jornada): HasPicked {
  const { server } = useHost();
  const progress = useFetched(
    async () =>
      isClosed
        ? undefined
        : server.call<Progress>(`/api/quiniela/jornadas/${id}/progress`, { query: { who: 1 } }),
    `${isClosed} ${useNow(REFRESH_MS)}`,
  );
  const { matchIds, picked } = (progress.status === "ready" && progress.value) || {};
  return useCallback(
    (playerId, matchId) => {
      const column = matchIds?.indexOf(matchId) ?? -1;
      return column === -1 ? undefined : picked?.[playerId]?.[column] === "x";
    },
    [matchIds, picked],
  );
}
