import {
  answerMovesOf,
  type Jornada,
  type Payable,
  type Payout,
  type PointMoves,
  playersOf,
  pointMovesOf,
  type Question,
  rescoredMatches,
} from "@quiniela/domain";
import type { Host, Loadable, Pool, Store } from "@quiniela/remote-contract";
import { createScorer, type ScorableJornada, ScoringError } from "@quiniela/scoring-engine";
import { fetchAnswers } from "../commands/questions";

/** A jornada as it is stored, and as a save would leave it. */
export interface JornadaChange {
  readonly before: Jornada;
  readonly after: Payable;
}

export interface Foresight {
  readonly moves: PointMoves;
  /** By id: the jornadas that would be scored anew, with no first result. A question's change has none. */
  readonly jornadas?: ReadonlyMap<string, ScorableJornada>;
}

/** Whose points some changes would move, if anyone's. It waits for no sheet but those of their own jornadas. */
export async function foreseeMoves(
  pool: Pool,
  changes: readonly JornadaChange[],
): Promise<Foresight | undefined> {
  const rescored = changes.filter(({ before, after }) => rescoredMatches(before, after).length > 0);
  if (rescored.length === 0) return undefined;
  pool.requestSheets(rescored.map(({ before }) => before.id));
  const players = playersOf(await whenLoaded(pool.members, (members) => members));
  const { rules, tieBreaks } = pool.plugins.get();
  const sums = new Map<string, number>();
  const jornadas = new Map<string, ScorableJornada>();

  try {
    const scorer = createScorer(pool.season.get().ruleset, rules, tieBreaks);
    for (const { before, after } of rescored) {
      const sheet = await whenLoaded(pool.sheets, (sheets) => sheets[before.id]);
      const matches = after.matches.filter(({ id }) =>
        before.matches.some((was) => was.id === id && was.result),
      );
      const replayed = { type: after.type, matches, sheet };
      jornadas.set(before.id, replayed);
      for (const [id, points] of Object.entries(
        pointMovesOf(scorer, players, { ...before, sheet }, replayed),
      ))
        sums.set(id, (sums.get(id) ?? 0) + points);
    }
  } catch (error) {
    // A rule that cannot score has paid nobody, and must not stand in the way of a correction.
    if (error instanceof ScoringError) return undefined;
    throw error;
  }
  const moves = [...sums].filter(([, points]) => points !== 0);
  return moves.length > 0 ? { moves: Object.fromEntries(moves), jornadas } : undefined;
}

/** The same for a change to a bonus question. */
export async function foreseeAnswerMoves(
  host: Host,
  before: Question,
  after: Payout,
): Promise<Foresight | undefined> {
  if (!before.decided) return undefined;
  const [{ byPlayer }, members] = await Promise.all([
    fetchAnswers(host, before.id),
    whenLoaded(host.pool.members, (held) => held),
  ]);
  const answers = playersOf(members).map(({ id }) => ({ choices: byPlayer[id] ?? [], playerIds: [id] }));
  const moves = answerMovesOf(before, after, answers);
  return Object.keys(moves).length > 0 ? { moves } : undefined;
}

/** What had failed before is tried once more. */
function whenLoaded<Held, T>(
  store: Store<Held>,
  select: (held: Held) => Loadable<T> | undefined,
): Promise<T> {
  const earlier = select(store.get());
  if (earlier?.status === "failed") earlier.retry();

  return new Promise((resolve, reject) => {
    const unfollow = store.subscribe(look);
    function look(): void {
      const loadable = select(store.get());
      if (!loadable || loadable.status === "loading") return;
      unfollow();
      if (loadable.status === "ready") resolve(loadable.value);
      else reject(loadable.error);
    }
    look();
  });
}
