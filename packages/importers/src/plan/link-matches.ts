import type { Jornada, Match } from "@quiniela/domain";
import { sameScore } from "@quiniela/scoring-engine";
import { DAY, startOf } from "../fixture";
import { groupBy } from "../group-by";
import { hasPlaceholder, isPlaceholder } from "../placeholders";
import type { ReadJornada, ReadMatch } from "../reading";
import { parseRound, type Round } from "../rounds/parse-round";
import { pairingKey, teamKey } from "../team-key";
import type { Choices } from "./plan";

/** A match with what is known of its place in the season. */
export interface Placed<M, J> {
  readonly match: M;
  readonly jornada: J;
  readonly round?: Round;
  /** NaN if it has no date. */
  readonly time: number;
}

export type Stored = Placed<Match, Jornada>;
export type Incoming = Placed<ReadMatch, ReadJornada>;

/** Two teams do not meet twice at one ground within these days, wherever each source files the match. */
export const SAME_DATES = 4 * DAY;

/** How sure it is that two meetings of a pairing are one match. The lowest is the surest. */
const EVIDENCE = {
  chosen: -1,
  roundAndDate: 0,
  date: 1,
  round: 2,
  score: 3,
  stillUnplayed: 4,
  pairingOnly: 5,
} as const;

export function placeStored(jornadas: readonly Jornada[]): Stored[] {
  return jornadas.flatMap((jornada) => {
    const round = roundOf(jornada);
    return jornada.matches.map((match) => ({
      match,
      jornada,
      round,
      time: Date.parse(match.kickoff ?? jornada.date),
    }));
  });
}

export function placeIncoming(jornadas: readonly ReadJornada[]): Incoming[] {
  return jornadas.flatMap((jornada) => {
    const round = jornada.isNamed ? roundOf(jornada) : undefined;
    return jornada.matches.map((match) => ({
      match,
      jornada,
      round,
      time: Date.parse(startOf(match) ?? ""),
    }));
  });
}

/** Undefined where either round is unknown. A round with no number is the same as any of its stage. */
export function isSameRound(a: Round | undefined, b: Round | undefined): boolean | undefined {
  return a && b && a.stage === b.stage && (a.number ?? b.number) === (b.number ?? a.number);
}

/**
 * Finds the stored match that each incoming one is, if any. The teams alone do not tell, since a pairing
 * can come up again at the same ground, and nor does the kick-off, which moves.
 */
export function linkMatches(
  incoming: readonly Incoming[],
  stored: readonly Stored[],
  meetings: Choices["meetings"] = {},
): Map<ReadMatch, Stored> {
  const byPairing = groupBy(stored, ({ match }) => pairingKey(match));
  const candidates = incoming.flatMap((item) =>
    (byPairing.get(pairingKey(item.match)) ?? []).flatMap((twin) => {
      const evidence = isChosen(item, twin, meetings) ? EVIDENCE.chosen : evidenceFor(item, twin);
      return evidence === undefined
        ? []
        : [{ item, twin, evidence, gap: Math.abs(item.time - twin.time) || 0 }];
    }),
  );
  candidates.sort((a, b) => a.evidence - b.evidence || a.gap - b.gap);

  const links = new Map<ReadMatch, Stored>();
  const taken = new Set<Stored>();
  const familiar = new Set(candidates.map(({ item }) => item.match));
  for (const { item, twin, evidence } of candidates) {
    if (links.has(item.match) || taken.has(twin)) continue;
    // A played pairing in a list of mostly new matches is a new meeting, not a correction.
    const { matches } = item.jornada;
    if (
      evidence === EVIDENCE.pairingOnly &&
      matches.filter((match) => familiar.has(match)).length * 2 <= matches.length
    )
      continue;
    links.set(item.match, twin);
    taken.add(twin);
  }

  for (const twin of stored.filter((one) => !taken.has(one) && hasPlaceholder(one.match))) {
    const [item, rival] = incoming.filter((one) => !links.has(one.match) && mayFill(one, twin));
    if (item && !rival) links.set(item.match, twin);
  }
  return links;
}

/** Whether nothing but its teams says which match a line is. */
export function isBare({ round, time }: Incoming): boolean {
  return !round && Number.isNaN(time);
}

export function isChosen(item: Incoming, twin: Stored, meetings: Choices["meetings"]): boolean {
  const score = meetings?.[twin.match.id];
  return score !== undefined && isBare(item) && sameScore(score, item.match.result);
}

/** Whether a match may be a stored one that waits for a team: by the team that it has, or else by its very kick-off. */
function mayFill(item: Incoming, twin: Stored): boolean {
  const known = (["teamA", "teamB"] as const).filter((side) => !isPlaceholder(twin.match[side]));
  if (known.length === 0) return item.time === twin.time;
  const gap = Math.abs(item.time - twin.time);
  const isThen = isSameRound(item.round, twin.round) ?? (Number.isNaN(gap) || gap <= SAME_DATES / 2);
  return isThen && known.every((side) => teamKey(twin.match[side]) === teamKey(item.match[side]));
}

function evidenceFor(item: Incoming, twin: Stored): number | undefined {
  const sameRound = isSameRound(item.round, twin.round);
  if (Math.abs(item.time - twin.time) <= SAME_DATES) return sameRound ? EVIDENCE.roundAndDate : EVIDENCE.date;
  if (sameRound !== undefined) return sameRound ? EVIDENCE.round : undefined;
  if (item.jornada.type !== null && item.jornada.type !== twin.jornada.type) return undefined;
  if (!twin.match.result) return EVIDENCE.stillUnplayed;
  if (!Number.isNaN(item.time) && twin.match.kickoff) return undefined;
  return sameScore(item.match.result, twin.match.result) ? EVIDENCE.score : EVIDENCE.pairingOnly;
}

function roundOf({ name }: { readonly name: string }): Round | undefined {
  const round = parseRound(name);
  return round.stage === "other" ? undefined : round;
}
