import { type Instant, type Jornada, nextLockOf, type PoolPlayer, takesAnswers } from "@quiniela/domain";
import { allLoaded, mapLoadable, useFresh, useHost, useJornadas, usePlayers, useStore } from "@quiniela/host";
import type { Host, Loadable } from "@quiniela/remote-contract";
import { fetchDelivery } from "../commands/delivery";
import { fetchMissingPicks } from "../commands/missing-picks";
import { fetchMissingAnswers } from "../commands/questions";
import { nextMissed } from "../missing/next-missed";
import { isSoon } from "./agenda";

/** Who is about to miss a jornada's lock or, with no `jornada`, that of some questions. */
export interface Latecomers {
  readonly jornada?: Jornada;
  readonly at: Instant;
  readonly players: readonly PoolPlayer[];
  /** Those of them whom the pool cannot remind. */
  readonly unreachable: readonly PoolPlayer[];
}

/** The soonest lock first. It asks only about those that are near, and again when `version` changes. */
export function useLatecomers(now: number, version: number): Loadable<readonly Latecomers[]> {
  const host = useHost();
  const players = usePlayers();
  const jornadas = useJornadas().filter((jornada) => isSoon(nextLockOf(jornada), now));
  const questions = useStore(host.pool.questions).filter(
    (one) => takesAnswers(one, now) && isSoon(one.date, now),
  );
  const headcount = players.status === "ready" && players.value.length;
  const [fetched] = useFresh(
    () => fetchLacks(host, jornadas, questions.length > 0),
    [version, headcount, questions.length, jornadas.map(({ id, revision }) => [id, revision])].join(),
  );

  return mapLoadable(allLoaded([players, fetched]), ([everyone, { picks, unanswered, unreachableIds }]) => {
    const cutOff = new Set(unreachableIds);
    function about(
      at: Instant | undefined,
      isLate: (id: string) => boolean,
      jornada?: Jornada,
    ): Latecomers[] {
      const late = everyone.filter(({ id }) => isLate(id));
      if (!at || !isSoon(at, now) || late.length === 0) return [];
      return [{ jornada, at, players: late, unreachable: late.filter(({ id }) => cutOff.has(id)) }];
    }
    const lackedIds = new Set(Object.values(unanswered).flat());
    const lacked = questions.filter(({ id }) => lackedIds.has(id));
    return [
      ...jornadas.flatMap((jornada) => {
        const next = nextMissed(jornada, { byPlayer: picks[jornada.id] ?? {} });
        return next ? about(next.at, (id) => next.playerIds.has(id), jornada) : [];
      }),
      ...about(lacked[0]?.date, (playerId) => lacked.some(({ id }) => unanswered[playerId]?.includes(id))),
    ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  });
}

type IdsByPlayer = Readonly<Record<string, readonly string[]>>;

interface Lacks {
  /** By jornada id. */
  readonly picks: Readonly<Record<string, IdsByPlayer>>;
  readonly unanswered: IdsByPlayer;
  readonly unreachableIds: readonly string[];
}

async function fetchLacks(host: Host, jornadas: readonly Jornada[], hasQuestions: boolean): Promise<Lacks> {
  const [picks, answers, delivery] = await Promise.all([
    Promise.all(jornadas.map(async ({ id }) => [id, (await fetchMissingPicks(host, id)).byPlayer] as const)),
    hasQuestions ? fetchMissingAnswers(host) : undefined,
    hasQuestions || jornadas.length > 0 ? fetchDelivery(host) : undefined,
  ]);
  return {
    picks: Object.fromEntries(picks),
    unanswered: answers?.byPlayer ?? {},
    unreachableIds: delivery?.unreachableIds ?? [],
  };
}
