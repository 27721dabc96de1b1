import { LIMITS } from "@quiniela/domain";
import { DAY, type Fixture, startOf } from "../fixture";
import { pairingKey, teamKey } from "../team-key";

/** A matchday runs from Friday to Monday at most, so a longer pause starts the next. */
const LONGEST_PAUSE = 3.5 * DAY;

/** Matches in which no team plays twice. */
class Batch {
  readonly fixtures: Fixture[] = [];
  private readonly byTeam = new Map<string, Fixture>();

  /** A line that is there twice fits too, so that it is reported as a repeat and starts no jornada. */
  fits(fixture: Fixture): boolean {
    const rival = this.byTeam.get(teamKey(fixture.teamA)) ?? this.byTeam.get(teamKey(fixture.teamB));
    return !rival || (pairingKey(rival) === pairingKey(fixture) && startOf(rival) === startOf(fixture));
  }

  add(fixture: Fixture): void {
    this.fixtures.push(fixture);
    this.byTeam.set(teamKey(fixture.teamA), fixture).set(teamKey(fixture.teamB), fixture);
  }
}

/** Splits a stage by how often each team has played: into a group's matchdays, or a tie's legs. */
export function splitByTurns(fixtures: readonly Fixture[]): Fixture[][] {
  return split(fixtures, (batches, fixture) => batches.find((batch) => batch.fits(fixture)));
}

/** Splits matches that have no round wherever a team comes up again or the dates pause. */
export function splitByDates(fixtures: readonly Fixture[]): Fixture[][] {
  return split(fixtures, (batches, fixture) => {
    const batch = batches.at(-1);
    const last = batch?.fixtures.at(-1);
    if (!batch || !last || batch.fixtures.length === LIMITS.matchesPerJornada) return undefined;
    const pause = Math.abs(Date.parse(startOf(fixture) ?? "") - Date.parse(startOf(last) ?? ""));
    return pause > LONGEST_PAUSE || !batch.fits(fixture) ? undefined : batch;
  });
}

/** In order of their start if all have one, and otherwise as they were listed. */
export function inDateOrder<T>(items: readonly T[], start: (item: T) => string | null | undefined): T[] {
  const time = (item: T) => Date.parse(start(item) ?? "");
  return items.every(start) ? [...items].sort((a, b) => time(a) - time(b)) : [...items];
}

function split(
  fixtures: readonly Fixture[],
  place: (batches: readonly Batch[], fixture: Fixture) => Batch | undefined,
): Fixture[][] {
  const batches: Batch[] = [];
  for (const fixture of inDateOrder(fixtures, startOf)) {
    // One more than a season holds is enough for the file to be refused.
    if (batches.length > LIMITS.jornadasPerSeason) break;
    const batch = place(batches, fixture) ?? new Batch();
    if (batch.fixtures.length === 0) batches.push(batch);
    batch.add(fixture);
  }
  return batches.map((batch) => batch.fixtures);
}
