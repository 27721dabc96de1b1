import { fullName, LIMITS, nameKey, parseName, Refusal } from "@quiniela/domain";
import { parseMoment } from "../dates/take-moment";
import { assertFitsSeason } from "../fixture";
import { tidy } from "../formats/listing";
import { ImportError } from "../import-error";
import { pairingKey, teamKey } from "../team-key";
import type { Notation } from "./notations";
import type { PickProblem, PicksReading, WrittenMatch, WrittenPlayer } from "./picks-reading";

const NO_PICK = /^(?:[-–—_?\s]*|n\/?[ap])$/i;
const QUOTED_LENGTH = 120;

/** Takes what a layout finds, cell by cell. */
export interface PickGatherer extends PicksReading {
  readonly idle: Set<number>;
  readonly shape: Notation["shape"];
  readonly isPick: (text: string) => boolean;
  /** The index of the player with a name. With no `lastName`, the first word is the first name. */
  readonly player: (line: number, name: string, lastName?: string) => number | undefined;
  readonly pick: (
    line: number,
    player: number,
    match: WrittenMatch,
    text: string,
    hasJoker?: boolean,
  ) => void;
  readonly problem: (line: number, code: PickProblem["code"], text: string) => void;
}

export function gatherPicks({ shape, read }: Notation): PickGatherer {
  const players: WrittenPlayer[] = [];
  const matches: (WrittenMatch & { picks: Map<number, string> })[] = [];
  const problems: PickProblem[] = [];

  const problem: PickGatherer["problem"] = (line, code, text) => {
    problems.push({ code, line, text: text.slice(0, QUOTED_LENGTH) });
  };

  const playerNamed = findOnce(
    (name: WrittenPlayer) => `${name.firstName}\n${name.lastName}`,
    (name) => nameKey(fullName(name)),
    (name) => {
      if (players.length === LIMITS.members)
        throw new ImportError("too_many_players", { limit: LIMITS.members });
      return players.push(name) - 1;
    },
  );
  const picksOf = findOnce(
    ({ round, teamA, teamB }: WrittenMatch) => `${round}\n${teamA}\n${teamB}`,
    (match) => `${teamKey(match.round)}\n${pairingKey(match)}`,
    (match) => {
      const picks = new Map<number, string>();
      assertFitsSeason(matches.push({ ...match, picks }));
      return picks;
    },
  );

  return {
    players,
    idle: new Set(),
    matches,
    problems,
    problem,
    shape,
    isPick: (text) => read(text) !== undefined,
    player(line, name, lastName) {
      const [first = "", ...rest] = lastName === undefined ? name.split(/\s+/) : [name, lastName];
      try {
        const surname = rest.join(" ") && parseName(rest.join(" "), "lastName");
        return playerNamed({ firstName: parseName(first, "firstName"), lastName: surname });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        problem(line, "invalid_player", `${name} ${lastName ?? ""}`.trim());
        return undefined;
      }
    },
    pick(line, player, match, text, hasJoker) {
      if (NO_PICK.test(text)) return;
      const report = (code: PickProblem["code"]) =>
        problem(line, code, `${players[player]?.firstName}, ${match.teamA} - ${match.teamB}: ${text}`);
      const pick = read(text) ?? read(tidy(text));
      if (!pick && shape === "outcome") return report("unreadable_outcome");
      // A spreadsheet turns 2-1 into a date, whose day and month depend on where it was typed.
      if (!pick)
        return report(parseMoment(text.slice(0, QUOTED_LENGTH))?.date ? "pick_is_date" : "unreadable_pick");

      const picks = picksOf(match);
      if ((picks.get(player) ?? pick) === pick) picks.set(player, pick);
      else report("conflicting_pick");
      if (hasJoker) report("joker_left_out");
    },
  };
}

/** Makes one value for each `keyOf`. A long file repeats few spellings, so the key is worked out once for each. */
function findOnce<Written, Value>(
  spellingOf: (written: Written) => string,
  keyOf: (written: Written) => string,
  create: (written: Written) => Value,
): (written: Written) => Value {
  const bySpelling = new Map<string, Value>();
  const byKey = new Map<string, Value>();
  return (written) => {
    const spelling = spellingOf(written);
    const known = bySpelling.get(spelling);
    if (known !== undefined) return known;
    const key = keyOf(written);
    const value = byKey.get(key) ?? create(written);
    byKey.set(key, value);
    bySpelling.set(spelling, value);
    return value;
  };
}
