import { type Fixture, startOf } from "../fixture";
import { groupBy } from "../group-by";
import type { Answers, Question } from "../reading";
import { pairingKey } from "../team-key";
import { groupRounds, type RoundFixtures } from "./group-rounds";
import { partRounds, teamsOf } from "./part-rounds";

/** Groups a file's fixtures into rounds, and adds to `questions` whatever about them no competition has. */
export function questionRounds(
  fixtures: readonly Fixture[],
  answers: Answers,
  questions: Question[],
): RoundFixtures[] {
  const written = groupRounds(fixtures);
  const asked: Question[] = [];
  const parted = partRounds(written, answers, asked);
  const falseLegs = written.filter((round) => isFalseLeg(round, written));
  const [odd] = falseLegs.length > 0 ? falseLegs : parted.filter((round) => isOddMatchday(round, parted));
  const assumed = falseLegs.length > 0 ? "turns" : "written";
  const [first] = odd?.fixtures ?? [];
  if (odd && first && !answers.oddRounds) {
    const text = `${first.teamA} - ${first.teamB}`;
    questions.push({ code: "oddRounds", assumed, line: first.line, text, detail: odd.label });
  }
  if (!odd || (answers.oddRounds ?? assumed) === "written") {
    questions.push(...asked);
    return parted;
  }

  const isLoose = ({ round, label }: RoundFixtures) =>
    falseLegs.length > 0 ? falseLegs.some((leg) => leg.label === label) : round.stage === "league";
  const regrouped = written.flatMap((round) =>
    round.fixtures.map((fixture) => (isLoose(round) ? { ...fixture, round: "Group stage" } : fixture)),
  );
  return partRounds(groupRounds(regrouped), answers, questions);
}

/** A later leg is the first one's return. A round of an unknown name whose teams meet new rivals is a group. */
function isFalseLeg({ round, label, fixtures }: RoundFixtures, rounds: readonly RoundFixtures[]): boolean {
  if (round.stage !== "other" || (round.number ?? 1) === 1) return false;
  const firstLeg = rounds.find((other) => other.label === label)?.fixtures ?? [];
  const pairings = new Set(firstLeg.map(pairingKey));
  return !fixtures.some(
    ({ teamA, teamB }) =>
      pairings.has(pairingKey({ teamA: teamB, teamB: teamA })) || pairings.has(pairingKey({ teamA, teamB })),
  );
}

/** One in which a team meets two rivals, or one of many that have a single match, some on one day. */
function isOddMatchday(own: RoundFixtures, rounds: readonly RoundFixtures[]): boolean {
  if (own.round.stage !== "league") return false;
  const played = groupBy(
    own.fixtures.filter(({ status }) => !status),
    pairingKey,
  );
  const teams = [...played.values()].flatMap((same) => same.slice(0, 1).flatMap(teamsOf));
  if (new Set(teams).size < teams.length) return true;

  const dayOf = ({ fixtures: [only, second] }: RoundFixtures) =>
    only && !second ? startOf(only)?.slice(0, 10) : undefined;
  const days = rounds.filter(({ round }) => round.stage === "league").flatMap((round) => dayOf(round) ?? []);
  return days.length > 3 && days.filter((day) => day === dayOf(own)).length > 1;
}
