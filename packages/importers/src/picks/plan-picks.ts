import {
  createNameFinder,
  fullName,
  type Jornada,
  nameKey,
  type PicksImport,
  type PoolPlayer,
} from "@quiniela/domain";
import type { Alias } from "../plan/plan";
import { teamKey } from "../team-key";
import { createMatchLocator } from "./locate-match";
import type { PickProblem, PicksReading } from "./picks-reading";

/** The season that picks go into. */
export interface PicksTarget {
  readonly jornadas: readonly Jornada[];
  readonly players: readonly PoolPlayer[];
  /** The jornadas that already have a pick, and so take none. */
  readonly pickedIds: readonly string[];
  readonly aliases: readonly Alias[];
}

/** What the organiser decided in the preview. */
export interface PicksChoices {
  /** By index in the file: a player's id, `new` or `skip`. */
  readonly players?: Readonly<Record<number, string>>;
  /** By the file's spelling, the season's team. */
  readonly teams?: Readonly<Record<string, string>>;
}

export interface PlannedPlayer {
  readonly index: number;
  readonly name: string;
  /** A player's id, `new` or `skip`. It is empty while the organiser has to choose. */
  readonly meaning: string;
  readonly picks: number;
}

export interface PicksPlan {
  readonly players: readonly PlannedPlayer[];
  /** Those that the file has picks for, in date order. */
  readonly jornadas: readonly {
    readonly jornada: Jornada;
    readonly picks: number;
    readonly isPicked: boolean;
  }[];
  /** The file's teams that the season knows by no name. */
  readonly strangers: readonly string[];
  readonly problems: readonly PickProblem[];
  readonly request: PicksImport;
}

/** Works out what importing a file's picks would do. */
export function planPicks(reading: PicksReading, target: PicksTarget, choices: PicksChoices = {}): PicksPlan {
  const meanings = meaningsOf(reading, target.players, choices.players);
  const kept = reading.players.flatMap((player, index) => {
    const id = meanings[index] ?? "";
    return id === "" || id === "skip" ? [] : [{ index, who: id === "new" ? player : { id } }];
  });

  const chosen = Object.entries(choices.teams ?? {}).map(([spelling, name]) => ({ spelling, name }));
  const { hasTeam, locate } = createMatchLocator(target.jornadas, [...target.aliases, ...chosen]);
  const problems = [...reading.problems];
  const byMatch = new Map<string, Map<number, string>>();
  for (const written of reading.matches) {
    const [found, another] = locate(written);
    const report = (code: PickProblem["code"]) =>
      problems.push({ code, line: written.line, text: `${written.teamA} - ${written.teamB}` });
    if (!found || another) {
      report(found ? "ambiguous_match" : "unknown_match");
      continue;
    }
    // A postponed match may be listed twice, and the first listing stands.
    const earlier = byMatch.get(found.match.id) ?? new Map<number, string>();
    if ([...written.picks].some(([index, pick]) => (earlier.get(index) ?? pick) !== pick))
      report("conflicting_pick");
    byMatch.set(found.match.id, new Map([...written.picks, ...earlier]));
  }

  const counts = reading.players.map(() => 0);
  const lines: Record<string, string> = {};
  const jornadas = target.jornadas.flatMap((jornada) => {
    const isPicked = target.pickedIds.includes(jornada.id);
    let picks = 0;
    for (const { id } of jornada.matches) {
      const written = byMatch.get(id);
      if (!written) continue;
      const cells = kept.map(({ index }) => written.get(index) ?? "");
      picks += cells.filter(Boolean).length;
      if (isPicked) continue;
      for (const index of written.keys()) counts[index] = (counts[index] ?? 0) + 1;
      if (cells.some(Boolean)) lines[id] = cells.join();
    }
    return picks > 0 ? [{ jornada, picks, isPicked }] : [];
  });

  const aliased = new Set(
    target.aliases.filter(({ name }) => hasTeam(name)).map(({ spelling }) => teamKey(spelling)),
  );
  const teams = new Map(
    reading.matches.flatMap(({ teamA, teamB }) => [teamA, teamB]).map((name) => [teamKey(name), name]),
  );
  return {
    players: reading.players.map((player, index) => ({
      index,
      name: fullName(player),
      meaning: meanings[index] ?? "",
      picks: counts[index] ?? 0,
    })),
    jornadas,
    strangers: [...teams]
      .filter(([key, name]) => !hasTeam(name) && !aliased.has(key))
      .map(([, name]) => name),
    problems: problems.sort((a, b) => a.line - b.line),
    request: { players: kept.map(({ who }) => who), picks: lines },
  };
}

/** Choices come first and whole names next, so that `Ana` never takes the place of `Ana Puig`. */
function meaningsOf(
  { players: written, idle, matches }: PicksReading,
  players: readonly PoolPlayer[],
  chosen: PicksChoices["players"] = {},
): string[] {
  const find = createNameFinder(players);
  const claims = written.map((player, index) => {
    const name = fullName(player);
    const found = find(name);
    const isWhole = found.some((candidate) => nameKey(candidate.fullName) === nameKey(name));
    return { index, found, strength: index in chosen ? 2 : Number(isWhole) };
  });

  const meanings: string[] = [];
  const taken = new Set<string>();
  for (const { index, found } of claims.sort((a, b) => b.strength - a.strength)) {
    const free = found.filter(({ id }) => !taken.has(id));
    // A title with no pick under it is more likely a column of notes than a person.
    const stranger = idle.has(index) || matches.some(({ picks }) => picks.has(index)) ? "new" : "skip";
    const meaning = chosen[index] ?? (free.length > 1 ? "" : (free[0]?.id ?? stranger));
    meanings[index] = taken.has(meaning) ? "" : meaning;
    if (meaning !== "new" && meaning !== "skip") taken.add(meaning);
  }
  return meanings;
}
