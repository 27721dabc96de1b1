import { type Instant, LIMITS } from "@quiniela/domain";
import { type Fixture, problemWith, startOf } from "../fixture";
import { ImportError } from "../import-error";
import type { Problem, Reading, ReadJornada, ReadMatch, ReadSettings } from "../reading";
import { pairingKey } from "../team-key";
import { countingScore, type Decider } from "./counting-score";
import { drawnFixtures } from "./drawn-fixtures";
import { groupRounds, type RoundFixtures } from "./group-rounds";
import { nameRound, typeOfRound } from "./name-round";
import { inDateOrder } from "./split-fixtures";

/** Makes jornadas of a source's fixtures. It is the last step of every format. */
export function arrangeFixtures(
  fixtures: readonly Fixture[],
  found: readonly Problem[],
  settings: ReadSettings,
  group: typeof groupRounds = groupRounds,
): Pick<Reading, "jornadas" | "undrawn" | "problems"> {
  const problems = [...found];
  const { drawn, undrawn } = drawnFixtures(fixtures, problems);
  const strays = drawn.filter(({ round }) => round === "");
  if (strays.length < drawn.length) {
    for (const stray of strays)
      problems.push(problemWith(stray, "missing_round", `${stray.teamA} - ${stray.teamB}`));
  }
  const rounds = group(drawn).map((round) => ({
    ...round,
    fixtures: withoutRepeats(round.fixtures, problems),
  }));
  problems.sort((a, b) => a.line - b.line);
  if (rounds.length === 0 && undrawn === 0) throw new ImportError("no_matches", {}, problems);
  if (rounds.length > LIMITS.jornadasPerSeason) {
    throw new ImportError("too_many_jornadas", { limit: LIMITS.jornadasPerSeason });
  }

  const jornadas = rounds.map((round) => jornadaOf(round, rounds, settings));
  const dated = inDateOrder(
    jornadas.filter(({ date }) => date),
    ({ date }) => date,
  );
  return { jornadas: [...dated, ...jornadas.filter(({ date }) => !date)], undrawn, problems };
}

/** Of two lines for one match the later wins, as a postponed match is often listed again on its new date. */
function withoutRepeats(fixtures: readonly Fixture[], problems: Problem[]): Fixture[] {
  const byPairing = new Map<string, Fixture>();
  for (const fixture of fixtures) {
    const earlier = byPairing.get(pairingKey(fixture));
    if (earlier)
      problems.push(problemWith(earlier, "duplicate_match", `${earlier.teamA} - ${earlier.teamB}`));
    byPairing.set(pairingKey(fixture), fixture);
  }
  return inDateOrder([...byPairing.values()], startOf);
}

function jornadaOf(
  own: RoundFixtures,
  rounds: readonly RoundFixtures[],
  settings: ReadSettings,
): ReadJornada {
  const { round, label, fixtures, part } = own;
  const name = nameRound(round, label, settings.language, part);
  if (fixtures.length > LIMITS.matchesPerJornada) {
    throw new ImportError("jornada_too_large", { name, limit: LIMITS.matchesPerJornada });
  }
  const matches = fixtures.map((fixture): ReadMatch => {
    const { teamA, teamB, kickoff, day, score, live, status } = fixture;
    return {
      teamA,
      teamB,
      ...(kickoff && { kickoff }),
      ...(day && { day }),
      ...(score && countingScore(score, settings.minutes, deciderOf(fixture, own, rounds))),
      ...(live && { live }),
      ...(status && { status }),
    };
  });
  const isNamed = label !== "";
  return { name, isNamed, type: isNamed ? typeOfRound(round) : null, date: firstStart(matches), matches };
}

function deciderOf(
  fixture: Fixture,
  own: RoundFixtures,
  rounds: readonly RoundFixtures[],
): Decider | undefined {
  const { stage, number } = own.round;
  if (stage === "league" || number === 1) return undefined;
  if (number === undefined) return stage === "other" ? undefined : { lead: 0 };
  const reversed = pairingKey({ teamA: fixture.teamB, teamB: fixture.teamA });
  const firstLeg = rounds
    .filter(({ round }) => round.stage === stage && round.number === 1)
    .flatMap(({ fixtures }) => fixtures)
    .find((candidate) => pairingKey(candidate) === reversed)?.score?.final;
  return { lead: firstLeg && firstLeg.teamB - firstLeg.teamA };
}

/** The day of a match that is off does not bring the deadline forward. */
function firstStart(matches: readonly ReadMatch[]): Instant | null {
  const starts = matches.flatMap((match) => (match.status ? match.kickoff : startOf(match)) ?? []);
  return starts.sort()[0] ?? matches.flatMap((match) => match.day ?? []).sort()[0] ?? null;
}
