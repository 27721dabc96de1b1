import type { Match, ScoreChanges } from "@quiniela/domain";
import {
  type ImportTarget,
  isOtherSeason,
  isWritten,
  type MatchPlan,
  type Plan,
  planImport,
  type ReadJornada,
  type ReadMatch,
  unknownSpellings,
} from "@quiniela/importers/portable";
import { type Score, sameScore } from "@quiniela/scoring-engine";

/**
 * What a feed last said of each match that reached the season. Nobody previews a sync, so this is how it
 * tells its own news from what an admin has changed since.
 */
export type Delivered = Readonly<Record<string, Pick<ReadMatch, "kickoff" | "day" | "status" | "live">>>;

export interface FeedStep {
  /** To be imported. It is missing if that would change nothing. */
  readonly news?: readonly ReadJornada[];
  /** By jornada id: the live scores to set or clear. */
  readonly live: Readonly<Record<string, ScoreChanges>>;
  readonly delivered: Delivered;
}

/** A feed's match, and what an import would make of it. */
interface Item {
  readonly name: string;
  readonly jornada: ReadJornada;
  readonly read: ReadMatch;
  readonly planned?: MatchPlan & { readonly jornadaId: string; readonly mayBeLive: boolean };
}

/** What an unattended sync does to a season. After importing its `news`, ask again for the rest. */
export function followFeed(feed: readonly ReadJornada[], target: ImportTarget, known: Delivered): FeedStep {
  if (isOtherSeason(feed, target.jornadas)) return { live: {}, delivered: known };
  const plan = planImport(feed, target);
  const items = itemsOf(feed, plan);
  const live: Record<string, Record<string, Score | null>> = {};
  const delivered = { ...known };
  for (const { name, read, planned } of items) {
    if (!planned?.before) continue;
    const [last, stored] = [known[name]?.live, planned.before.live];
    const score = planned.mayBeLive ? liveScoreOf(read, planned, last, target.now) : undefined;
    // One that is not what the feed last gave was set by hand. The feed takes over again once they agree.
    if (sameScore(stored, last) && !sameScore(stored, score)) {
      live[planned.jornadaId] = { ...live[planned.jornadaId], [planned.before.id]: score ?? null };
    }
    delivered[name] = { kickoff: read.kickoff, day: read.day, status: read.status, live: score };
  }
  return {
    news: plan.jornadas.some(isWritten) ? newsIn(feed, items, target, known) : undefined,
    live,
    delivered,
  };
}

function itemsOf(feed: readonly ReadJornada[], plan: Plan): Item[] {
  const planned = new Map(
    plan.jornadas.flatMap(({ key: jornadaId, lock, isClosed, matches }) =>
      matches.map(
        (match) => [match.key, { ...match, jornadaId, mayBeLive: isClosed || lock === "match" }] as const,
      ),
    ),
  );
  // A plan keys a source's matches by their place in it.
  return feed
    .flatMap((jornada) => jornada.matches.map((read) => ({ jornada, read })))
    .map(({ jornada, read }, index) => ({
      name: [jornada.name, read.teamA, read.teamB].join("\n"),
      jornada,
      read,
      planned: planned.get(String(index)),
    }));
}

/** The feed without what would undo an admin's work, or add a team under a second name. */
function newsIn(
  feed: readonly ReadJornada[],
  items: readonly Item[],
  target: ImportTarget,
  known: Delivered,
) {
  const namesWait = unknownSpellings(feed, target).length > 0;
  function newsOf({ name, read, planned }: Item): ReadMatch[] {
    const last = known[name];
    if (!planned?.before) return namesWait || last ? [] : [read];
    const isOld =
      last && (["kickoff", "day", "status"] as const).every((field) => last[field] === read[field]);
    return [isOld ? withTimeOf(planned.before, read) : read];
  }
  const news = feed
    .map((jornada) => ({
      ...jornada,
      matches: items.filter((item) => item.jornada === jornada).flatMap(newsOf),
    }))
    .filter(({ matches }) => matches.length > 0);
  return news.length > 0 ? news : undefined;
}

function withTimeOf({ kickoff, status }: Match, read: ReadMatch): ReadMatch {
  return { ...read, kickoff, status, day: kickoff ? undefined : read.day };
}

/** A result that waits for an admin counts as live meanwhile. A live score stays up while the feed has no better one. */
function liveScoreOf(
  read: ReadMatch,
  { before, doubtfulScore }: MatchPlan,
  last: Score | undefined,
  now: number,
) {
  if (before?.result || before?.status === "void") return undefined;
  const hasStarted = !read.status && Date.parse(read.kickoff ?? "") <= now;
  return read.live ?? doubtfulScore ?? (hasStarted ? last : undefined);
}
