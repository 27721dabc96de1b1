import { byDate, isClosedAt, type Jornada, type LockMode, lockedAt } from "@quiniela/domain";
import { foldName } from "@quiniela/scoring-engine";
import { groupBy } from "../group-by";
import { hasPlaceholder } from "../placeholders";
import type { ReadJornada, ReadMatch } from "../reading";
import { inDateOrder } from "../rounds/split-fixtures";
import { teamKey } from "../team-key";
import { findHomes } from "./find-homes";
import { isSkipped, withTypeIn } from "./fit-rounds";
import { linkMatches, placeIncoming, placeStored } from "./link-matches";
import { mergeMatch } from "./merge-match";
import { firstDeadline, moveDeadline } from "./move-deadline";
import { nameTeams, renameTeams } from "./name-teams";
import { type Choices, type ImportTarget, type JornadaPlan, type Plan, timesOf } from "./plan";

/** A source's match, and the id of the stored match that it is. */
interface Arrival {
  readonly key: string;
  readonly read: ReadMatch;
  readonly id?: string;
}

/** Works out what a source changes in a season. The preview shows this plan, and the server stores it. */
export function planImport(
  source: readonly ReadJornada[],
  target: ImportTarget,
  choices: Choices = {},
): Plan {
  const { ofSource, ofSeason, ...names } = nameTeams(source, target, choices);
  const renamed = <J extends ReadJornada | Jornada>(jornada: J, rename: (name: string) => string): J => ({
    ...jornada,
    matches: jornada.matches.map((match) => renameTeams(match, rename)),
  });
  const read = source.map((jornada) => withTypeIn(target.types, renamed(jornada, ofSource)));
  const season = target.jornadas.map((jornada) => lockedAt(jornada, target.now)).sort(byDate);
  const incoming = placeIncoming(read);
  const stored = placeStored(season.map((jornada) => renamed(jornada, ofSeason)));
  const links = linkMatches(incoming, stored, choices.meetings);
  const homes = findHomes(incoming, stored, links);

  const arrivals = groupBy(
    incoming.map(({ match, jornada }, index) => {
      const twin = links.get(match);
      const into = (twin?.jornada ?? homes.get(jornada))?.id ?? newKey(read.indexOf(jornada));
      return { key: String(index), read: match, id: twin?.match.id, into };
    }),
    ({ into }) => into,
  );

  const updated = season
    .map((jornada) => planUpdate(jornada, arrivals.get(jornada.id) ?? [], ofSeason, target, choices))
    .filter(({ key, change }) => arrivals.has(key) || change !== "unchanged");
  const taken = new Set(season.map(({ name }) => foldName(name)));
  const skipped = read.filter(
    (jornada, index) => arrivals.has(newKey(index)) && jornada.isNamed && isSkipped(jornada, target.skipped),
  );
  const created = read.flatMap((jornada, index) => {
    const own = arrivals.get(newKey(index));
    return own && !skipped.includes(jornada)
      ? [planCreation(newKey(index), { ...jornada, name: freeName(jornada, taken) }, own, target, choices)]
      : [];
  });

  // A date that is being typed in the preview must not move its row.
  const isDated = ({ key, date }: JornadaPlan) => date !== null && !choices.dates?.[key];
  const all = [...updated, ...created];
  const dated = inDateOrder(all.filter(isDated), ({ date }) => date);
  return {
    ...names,
    jornadas: [...dated, ...all.filter((jornada) => !isDated(jornada))],
    skipped: skipped.map(({ name }) => name),
  };
}

function newKey(index: number): string {
  return `new-${index + 1}`;
}

function planUpdate(
  before: Jornada,
  arrivals: readonly Arrival[],
  rename: (name: string) => string,
  { resultSources, now }: ImportTarget,
  choices: Choices,
): JornadaPlan {
  const kept = before.matches.map((match) => {
    const { key, read } = arrivals.find(({ id }) => id === match.id) ?? { key: match.id, read: undefined };
    const { teamA, teamB } = read && hasPlaceholder(match) ? read : renameTeams(match, rename);
    const merge = { key, read: { ...read, teamA, teamB }, before: match, source: resultSources[match.id] };
    return { isListed: read !== undefined, plan: mergeMatch({ ...merge, confirmed: choices.scores?.[key] }) };
  });
  const unlisted = kept.filter(({ isListed, plan }) => !isListed && plan.after.status !== "void");
  const busy = new Set(
    unlisted.flatMap(({ plan: { after } }) => [teamKey(after.teamA), teamKey(after.teamB)]),
  );
  const isClash = ({ read }: Arrival) => busy.has(teamKey(read.teamA)) || busy.has(teamKey(read.teamB));
  const fresh = arrivals.filter(({ id }) => id === undefined);
  const matches = [
    ...kept.map(({ plan }) => plan),
    ...planMatches(
      fresh.filter((item) => !isClash(item)),
      choices,
    ),
  ];

  const date = arrivals.length > 0 ? moveDeadline(before, timesOf(matches), now) : before.date;
  const type = choices.types?.[before.id] ?? before.type;
  const isSame =
    date === before.date && type === before.type && matches.every(({ change }) => change === "unchanged");
  return {
    key: before.id,
    change: isSame ? "unchanged" : "changed",
    before,
    name: before.name,
    type,
    date,
    lock: before.lock,
    isClosed: before.isClosed || closes(date, matches, before.lock, now),
    matches,
    clashes: fresh.filter(isClash).map(({ read: { teamA, teamB } }) => ({ teamA, teamB })),
  };
}

function planCreation(
  key: string,
  jornada: ReadJornada,
  arrivals: readonly Arrival[],
  { types, lock, now }: ImportTarget,
  choices: Choices,
): JornadaPlan {
  const matches = planMatches(arrivals, choices);
  const guess = jornada.isNamed && types.length > 1 ? types.find((type) => type === jornada.type) : types[0];
  const given = jornada.date ?? choices.dates?.[key];
  const date = given ? firstDeadline(given, timesOf(matches), lock) : null;
  const type = choices.types?.[key] ?? guess ?? null;
  return {
    key,
    change: "new",
    name: jornada.name,
    type,
    date,
    lock,
    isClosed: closes(date, matches, lock, now),
    matches,
    clashes: [],
  };
}

function planMatches(arrivals: readonly Arrival[], choices: Choices): JornadaPlan["matches"] {
  return arrivals.map(({ key, read }) => mergeMatch({ key, read, confirmed: choices.scores?.[key] }));
}

function closes(
  date: string | null,
  plans: JornadaPlan["matches"],
  lock: LockMode | undefined,
  now: number,
): boolean {
  const matches = plans.map(({ key, after }) => ({ ...after, id: key }));
  return isClosedAt({ lock, isClosed: false, date: date ?? "", matches }, now);
}

/** Takes a name that the season does not have yet. A jornada that the source did not name counts on. */
function freeName({ name, isNamed }: ReadJornada, taken: Set<string>): string {
  const numbered = (number: number) =>
    isNamed ? `${name} (${number})` : `${name.replace(/ \d+$/, "")} ${number}`;
  let free = isNamed ? name : numbered(taken.size + 1);
  for (let number = isNamed ? 2 : taken.size + 2; taken.has(foldName(free)); number++)
    free = numbered(number);
  taken.add(foldName(free));
  return free;
}
