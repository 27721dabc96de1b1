import { fullName, type Jornada, type PicksImport, type PoolPlayer, teamsIn } from "@quiniela/domain";
import { isSameName } from "../plan/name-likeness";
import type { Alias } from "../plan/plan";
import { teamKey } from "../team-key";
import { createMatchLocator } from "./locate-match";
import { meaningsOf } from "./meanings-of";
import type { PickProblem, PicksReading } from "./picks-reading";

/** The season that picks go into. */
export interface PicksTarget {
  readonly jornadas: readonly Jornada[];
  readonly players: readonly PoolPlayer[];
  /** Members who do not play, and whose names are no new member's. */
  readonly viewers?: readonly Pick<PoolPlayer, "id" | "fullName">[];
  /** The jornadas that already have a pick, and so take none. */
  readonly pickedIds: readonly string[];
  readonly aliases: readonly Alias[];
}

/** What the organiser decided in the preview. */
export interface PicksChoices {
  /** By the name in the file: a player's id, `new` or `skip`. */
  readonly players?: Readonly<Record<string, string>>;
  /** By the file's spelling, the season's team. */
  readonly teams?: Readonly<Record<string, string>>;
  /** By `Meeting.key`, a jornada's id. */
  readonly meetings?: Readonly<Record<string, string>>;
}

/** A pairing that the season has more than once, and that the file does not tell apart. */
interface Meeting {
  /** Its teams and its round, as the file has them. */
  readonly key: string;
  readonly jornadas: readonly Jornada[];
}

export interface PlannedPlayer {
  readonly index: number;
  readonly name: string;
  /** A player's id, `new` or `skip`. It is empty while the organiser has to choose. */
  readonly meaning: string;
  /** The name is a viewer's. */
  readonly isViewer: boolean;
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
  /** What each of those is taken for: the organiser's choice, or else a team that is near certain. */
  readonly teams: Readonly<Record<string, string>>;
  readonly meetings: readonly Meeting[];
  readonly problems: readonly PickProblem[];
  readonly request: PicksImport;
}

/** Works out what importing a file's picks would do. */
export function planPicks(reading: PicksReading, target: PicksTarget, choices: PicksChoices = {}): PicksPlan {
  const { meanings, viewers } = meaningsOf(reading, target.players, target.viewers ?? [], choices.players);
  const kept = reading.players.flatMap((player, index) => {
    const id = meanings[index] ?? "";
    return id === "" || id === "skip" ? [] : [{ index, who: id === "new" ? player : { id } }];
  });

  const strangers = strangersIn(reading, target);
  const teams = { ...suggestTeams(strangers, teamsIn(target.jornadas)), ...choices.teams };
  const chosen = Object.entries(teams).map(([spelling, name]) => ({ spelling, name }));
  const { locate } = createMatchLocator(target.jornadas, [...target.aliases, ...chosen]);
  const problems = [...reading.problems];
  const meetings: Meeting[] = [];
  const byMatch = new Map<string, Map<number, string>>();
  for (const written of reading.matches) {
    const candidates = locate(written);
    const text = `${written.teamA} - ${written.teamB}`;
    const key = [text, written.round].filter(Boolean).join(" · ");
    const isUnclear = candidates.length > 1;
    if (isUnclear) meetings.push({ key, jornadas: candidates.map(({ jornada }) => jornada) });
    const found = candidates.find(({ jornada }) => !isUnclear || jornada.id === choices.meetings?.[key]);
    const report = (code: PickProblem["code"]) => problems.push({ code, line: written.line, text });
    if (!found) {
      report(isUnclear ? "ambiguous_match" : "unknown_match");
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

  return {
    players: reading.players.map((player, index) => ({
      index,
      name: fullName(player),
      meaning: meanings[index] ?? "",
      isViewer: viewers.has(index),
      picks: counts[index] ?? 0,
    })),
    jornadas,
    strangers,
    teams,
    meetings,
    problems: problems.sort((a, b) => a.line - b.line),
    request: { players: kept.map(({ who }) => who), picks: lines },
  };
}

function strangersIn({ matches }: PicksReading, { jornadas, aliases }: PicksTarget): string[] {
  const { hasTeam } = createMatchLocator(jornadas, aliases);
  const aliased = new Set(
    aliases.filter(({ name }) => hasTeam(name)).map(({ spelling }) => teamKey(spelling)),
  );
  const teams = new Map(
    matches.flatMap(({ teamA, teamB }) => [teamA, teamB]).map((name) => [teamKey(name), name]),
  );
  return [...teams].filter(([key, name]) => !hasTeam(name) && !aliased.has(key)).map(([, name]) => name);
}

function suggestTeams(strangers: readonly string[], teams: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    strangers.flatMap((spelling) => {
      const [team, another] = teams.filter((name) => isSameName(spelling, name));
      return team && !another ? [[spelling, team]] : [];
    }),
  );
}
