import type { Fixture } from "../fixture";
import { groupBy } from "../group-by";
import { teamKey } from "../team-key";
import { decodeLabels } from "./decode-labels";
import { parseRound, type Round } from "./parse-round";
import { splitByDates, splitByTurns } from "./split-fixtures";

/** The fixtures of one jornada. */
export interface RoundFixtures {
  readonly round: Round;
  /** Empty if the source names no round. */
  readonly label: string;
  readonly fixtures: readonly Fixture[];
  /** What tells it from another jornada of the same round: its competition, or a number. */
  readonly part?: string;
}

/** Gathers fixtures by round, and works out the matchdays and legs that their labels leave unsaid. */
export function groupRounds(fixtures: readonly Fixture[]): RoundFixtures[] {
  const labelled = [...groupBy(decodeLabels(fixtures), ({ round }) => round)].map(([label, listed]) => {
    const round: Round = label ? parseRound(label) : { stage: "league" };
    return { round, label, fixtures: listed };
  });
  return merge(merge(labelled).flatMap(splitRound));
}

function merge(rounds: readonly RoundFixtures[]): RoundFixtures[] {
  const keyOf = ({ round, label }: RoundFixtures) =>
    `${round.stage} ${round.number} ${round.stage === "other" ? teamKey(label) : label === ""}`;
  return [...groupBy(rounds, keyOf).values()].flatMap((parts) =>
    parts.slice(0, 1).map((first) => ({ ...first, fixtures: parts.flatMap((part) => part.fixtures) })),
  );
}

function splitRound(whole: RoundFixtures): RoundFixtures[] {
  const { round, label, fixtures } = whole;
  if (round.number !== undefined) return [whole];
  const isLeague = round.stage === "league" || round.stage === "group";
  const parts = round.stage === "league" ? splitByDates(fixtures) : splitByTurns(fixtures);
  if (!isLeague && parts.length === 1) return [whole];
  const stage = isLeague ? "league" : round.stage;
  return parts.map((part, index) => ({ round: { stage, number: index + 1 }, label, fixtures: part }));
}
