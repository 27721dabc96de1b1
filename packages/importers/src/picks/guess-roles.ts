import type { PickMode } from "@quiniela/domain";
import { isRoundLabel } from "../rounds/parse-round";
import { pairingKey } from "../team-key";
import { JOKER, type PickColumn, pickPartOf } from "./pick-columns";
import type { PickRole } from "./picks-reading";
import type { Profile } from "./profile-columns";

interface Guess {
  readonly roles: (PickRole | null)[];
  /** Some role rests on a column's cells alone, or another column could have had it. */
  isUnsure: boolean;
}

const BY_TITLE = ["firstName", "lastName", "sentAt", "round", "teamA", "teamB"] as const;

/** What each column seems to hold. `hasOwner` says that the sheet, or a title in it, names a player. */
export function guessRoles(columns: readonly Profile[], shape: PickMode, hasOwner: boolean): Guess {
  const guess: Guess = { roles: columns.map(() => null), isUnsure: false };
  const titled = (name: PickColumn) => columns.find(({ known }) => known === name);
  const has = (role: PickRole) => guess.roles.includes(role);
  const free = () => columns.filter(({ known, index }) => !known && !guess.roles[index]);
  function give(column: Profile | undefined, role: PickRole, isUnsure = false): void {
    if (!column) return;
    guess.roles[column.index] = role;
    guess.isUnsure ||= isUnsure;
  }
  /** The column of away goals that goes with one of home goals, past any column of dashes. */
  function awayOf({ index, hasGoals, teams }: Profile): Profile | undefined {
    const away = columns.slice(index + 1, index + 3).find(({ title, isEmpty }) => title || !isEmpty);
    const isSameMatch = teams && away?.teams && pairingKey(teams) === pairingKey(away.teams);
    const follows = away && (away.known === "goalsB" || (shape === "score" && (!away.title || isSameMatch)));
    return hasGoals && follows && away.hasGoals ? away : undefined;
  }
  function givePicks(column: Profile, role: PickRole, isUnsure = false): void {
    give(column, role, isUnsure);
    give(awayOf(column), "goalsB");
  }
  /** The columns that each name a player or a match. Of a sign and a score under one title, the season's counts. */
  function giveEach(candidates: readonly Profile[], role: PickRole): void {
    const keyOf = ({ teams, title }: Profile) => (teams ? pairingKey(teams) : title);
    const fitting = new Set(candidates.filter((one) => one.hasPicks || awayOf(one)).map(keyOf));
    for (const column of candidates) {
      if (guess.roles[column.index]) continue;
      if (column.hasPicks || awayOf(column)) givePicks(column, role);
      else if (fitting.has(keyOf(column))) continue;
      else if (column.hasAttempts || column.hasDates)
        give(column, role, role === "playerPicks" && column.hasDates);
    }
  }

  for (const role of BY_TITLE) give(titled(role), role);
  // A form's `Username` is an address, and comes before the question that asks for a name.
  const names = columns.filter(({ known }) => known === "name");
  if (!has("firstName")) give(names.find(({ hasNames }) => hasNames) ?? names[0], "name");
  const isNamed = () => has("name") || has("firstName");
  if (!has("teamA") || !has("teamB")) {
    const matches = columns.filter(({ hasMatches, known }) => hasMatches && (!known || known === "match"));
    const match = matches.find(({ known }) => known) ?? matches[0];
    if (match?.known || !free().some(({ teams, hasPicks }) => teams && hasPicks))
      give(match, "match", !match?.known);
  }

  const start = guess.roles.findIndex((role) => role === "match" || role === "teamA" || role === "teamB");
  if (start === -1) {
    giveEach(
      free().filter(({ teams }) => teams),
      "matchPicks",
    );
    const [name, other] = columns.filter(
      ({ hasNames, known, index }) => hasNames && !guess.roles[index] && (!known || known === "match"),
    );
    if (!isNamed() && has("matchPicks")) give(name, "name", other !== undefined);
    guess.isUnsure ||=
      has("matchPicks") && (!isNamed() || free().some(({ hasPicks, title }) => hasPicks && title));
    return guess;
  }

  const parts = (part: string) => free().filter(({ title }) => pickPartOf(title) === part);
  const others = free().filter(({ title }) => title && !pickPartOf(title) && !isRoundLabel(title));
  if (!isNamed() && !(hasOwner && titled("pick")))
    giveEach(
      others.filter(({ index }) => index > start),
      "playerPicks",
    );
  if (has("playerPicks")) return guess;

  give(
    others.find(({ title }) => JOKER.test(title)),
    "joker",
  );
  const [[home], [away]] = [parts("home"), parts("away")];
  const own = titled("pick") ?? parts("whole").find((one) => one.hasAttempts || one.isEmpty || awayOf(one));
  const sign = shape === "outcome" ? titled("sign") : undefined;
  const other = free().find((one) => one.index > start && one.hasPicks && !one.hasGoals);
  const [goalsA, goalsB] = [home ?? titled("goalsA"), away ?? titled("goalsB")];
  const last = titled("result") ?? free().find((one) => one.index > start && (one.hasPicks || awayOf(one)));
  // Columns of goals or results hold the picks only if no other could.
  const whole = own && !(home && away) && !(sign && !own.hasPicks) ? own : sign;
  if (whole) givePicks(whole, "pick");
  else if (other && !home) give(other, "pick", true);
  else if (goalsA && goalsB) {
    give(goalsA, "goalsA");
    give(goalsB, "goalsB");
  } else if (last) givePicks(last, "pick", !last.known);

  if (!isNamed() && !hasOwner && (has("pick") || has("goalsA")))
    give(
      free().find(({ hasNames }) => hasNames),
      "name",
      true,
    );
  return guess;
}
