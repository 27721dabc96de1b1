import { fullName, LIMITS, nameKey, type PickMode, parseName, Refusal } from "@quiniela/domain";
import { parseMoment } from "../dates/take-moment";
import { assertFitsSeason } from "../fixture";
import { ImportError } from "../import-error";
import { tidy, withoutEmoji } from "../plain-text";
import { pairingKey, teamKey } from "../team-key";
import { readPick } from "./notations";
import {
  NO_PICK,
  type PickNotice,
  type PickProblem,
  type PicksReading,
  type WrittenMatch,
  type WrittenPlayer,
} from "./picks-reading";

const QUOTED_LENGTH = 120;

interface Circumstances {
  readonly hasJoker?: boolean;
  /** It takes the place of the player's earlier pick, as in a form or a chat. Elsewhere two picks are a conflict. */
  readonly replaces?: boolean;
}

/** Takes what a reader finds, cell by cell. */
export interface PickGatherer {
  readonly shape: PickMode;
  readonly idle: Set<number>;
  /** Says which sheet the lines that follow are in. */
  readonly enter: (sheet: string) => void;
  /** The index of the player with a name. With no `lastName`, the first word is the first name. */
  readonly player: (line: number, name: string, lastName?: string) => number | undefined;
  readonly pick: (
    line: number,
    player: number,
    match: WrittenMatch,
    text: string,
    how: Circumstances,
  ) => void;
  readonly problem: (line: number, code: PickProblem["code"], text: string) => void;
  readonly notice: (line: number, code: PickNotice["code"], text: string) => void;
  readonly tally: () => { picks: number; problems: number };
  readonly reading: () => PicksReading;
}

export function gatherPicks(shape: PickMode): PickGatherer {
  const players: WrittenPlayer[] = [];
  const matches: (WrittenMatch & { picks: Map<number, string> })[] = [];
  const problems: PickProblem[] = [];
  const notices: PickNotice[] = [];
  const [idle, answeredAgain, letters] = [new Set<number>(), new Set<number>(), new Set<string>()];
  let [sheet, count] = ["", 0];

  const place = (line: number, text: string) => ({
    line,
    ...(sheet && { sheet }),
    text: text.slice(0, QUOTED_LENGTH),
  });
  const problem: PickGatherer["problem"] = (line, code, text) =>
    void problems.push({ code, ...place(line, text) });
  const notice: PickGatherer["notice"] = (line, code, text) =>
    void notices.push({ code, ...place(line, text) });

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
    shape,
    idle,
    problem,
    notice,
    enter(name) {
      sheet = name;
    },
    tally: () => ({ picks: count, problems: problems.length }),
    reading() {
      // `V` is the visitor in L, E, V, and the home side's victory in V, E, D.
      if (letters.has("V") && letters.has("D") && !letters.has("L")) throw new ImportError("unclear_picks");
      return { players, idle, matches, problems, notices };
    },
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
    pick(line, player, match, text, { hasJoker, replaces }) {
      if (NO_PICK.test(text)) return;
      const report = (code: PickProblem["code"]) =>
        problem(line, code, `${players[player]?.firstName}, ${match.teamA} - ${match.teamB}: ${text}`);
      const pick = readPick(text, shape, match) ?? readPick(withoutEmoji(tidy(text)), shape, match);
      if (!pick && shape === "outcome") return report("unreadable_outcome");
      // A spreadsheet turns 2-1 into a date, whose day and month depend on where it was typed.
      if (!pick)
        return report(parseMoment(text.slice(0, QUOTED_LENGTH))?.date ? "pick_is_date" : "unreadable_pick");

      const picks = picksOf(match);
      const differs = (picks.get(player) ?? pick) !== pick;
      if (differs && !replaces) return report("conflicting_pick");
      if (differs && !answeredAgain.has(player)) {
        answeredAgain.add(player);
        notice(line, "answered_again", fullName(players[player] as WrittenPlayer));
      }
      picks.set(player, pick);
      count++;
      if (text.length === 1) letters.add(text.toUpperCase());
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
