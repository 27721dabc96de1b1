import { teamsIn } from "@quiniela/domain";
import { sameScore } from "@quiniela/scoring-engine";
import { DAY } from "../fixture";
import { groupBy } from "../group-by";
import { isPlaceholder } from "../placeholders";
import type { ReadJornada } from "../reading";
import { teamKey } from "../team-key";
import { type Incoming, isSameRound, placeIncoming, placeStored, type Stored } from "./link-matches";
import { isSameName, nameLikeness } from "./name-likeness";
import { nameTeams } from "./name-teams";
import type { ImportTarget } from "./plan";

/** A spelling that the pool has not seen, which may be a new team or one that the season calls otherwise. */
export interface AliasQuestion {
  readonly spelling: string;
  /** The season's teams that the source does not name. */
  readonly candidates: readonly string[];
  /** Only where it is near certain. */
  readonly suggestion?: string;
  /** A team that it may be, which the organiser must choose or turn down. */
  readonly likely?: string;
}

/** One team's side of a match. */
interface Outing<P> {
  readonly placed: P;
  readonly team: string;
  readonly rival: string;
  readonly isHome: boolean;
}

const ALIKE = 0.6;
const NEARLY_SAME = 0.85;
/** The least that a calendar scores when the rival is the same, and nothing else is known. */
const SAME_RIVAL = 0.45;
const CLEAR_LEAD = 0.2;
/** A team's calendar is told from the others' long before a whole season of it. */
const OUTINGS_COMPARED = 12;

/** The source's spellings that are none of the season's teams, while some of those are unaccounted for. */
export function unknownSpellings(source: readonly ReadJornada[], target: ImportTarget): AliasQuestion[] {
  const { ofSource } = nameTeams(source, target, {});
  const seasonTeams = teamsIn(target.jornadas);
  const spellings = teamsIn(source);
  const named = new Set(spellings.map((spelling) => teamKey(ofSource(spelling))));
  const candidates = seasonTeams.filter((team) => !named.has(teamKey(team)) && !isPlaceholder(team));
  const known = new Set(seasonTeams.map(teamKey));
  const unknown = spellings.filter((spelling) => !known.has(teamKey(ofSource(spelling))));
  return candidates.length > 0 ? unknown.map((spelling) => ({ spelling, candidates })) : [];
}

/**
 * Pairs the source's unknown spellings with the season's teams, by name and by calendar: "Paris" and "PSG"
 * look nothing alike, but play the same rivals on the same nights.
 */
export function suggestAliases(source: readonly ReadJornada[], target: ImportTarget): AliasQuestion[] {
  const questions = unknownSpellings(source, target);
  if (questions.length === 0) return [];

  const { ofSource } = nameTeams(source, target, {});
  const likeness = remembered((spelling, team) => nameLikeness(ofSource(spelling), team));
  const theirs = outingsByTeam(placeIncoming(source));
  const ours = outingsByTeam(placeStored(target.jornadas));
  const pairs = questions.flatMap(({ spelling, candidates }) =>
    candidates.flatMap((team) => {
      const name = likeness(spelling, team);
      const [own, other] = [theirs.get(spelling) ?? [], ours.get(team) ?? []];
      const calendar = calendarLikeness(own, other, likeness);
      const isLikely = name >= ALIKE || calendar >= ALIKE || name + calendar >= 1.5 * ALIKE;
      if (!isLikely) return [];
      // Looks alone make Austria of Australia, and one match alone makes any new rival the old one.
      const isProved = calendar >= ALIKE && (name >= ALIKE || Math.min(own.length, other.length) > 1);
      const isSure =
        isProved || (name >= NEARLY_SAME && calendar >= SAME_RIVAL) || isSameName(spelling, team);
      return [{ spelling, team, isSure, fit: name + 2 * calendar }];
    }),
  );

  const guesses = new Map<string, Pick<AliasQuestion, "suggestion" | "likely">>();
  const used = new Set<string>();
  for (const pair of pairs.sort((a, b) => b.fit - a.fit)) {
    const { spelling, team, isSure, fit } = pair;
    if (guesses.has(spelling) || used.has(team)) continue;
    const hasRival = pairs.some(
      (other) =>
        other !== pair &&
        other.spelling === spelling &&
        !used.has(other.team) &&
        other.fit > fit - CLEAR_LEAD,
    );
    guesses.set(spelling, isSure && !hasRival ? { suggestion: team } : { likely: team });
    used.add(team);
  }
  return questions.map((question) => ({ ...question, ...guesses.get(question.spelling) }));
}

type Likeness = (spelling: string, team: string) => number;

/** From 0 to 1, over as many matches as both have. */
function calendarLikeness(
  theirs: readonly Outing<Incoming>[],
  ours: readonly Outing<Stored>[],
  likeness: Likeness,
) {
  const fits = theirs.map((a) => Math.max(0, ...ours.map((b) => outingLikeness(a, b, likeness))));
  const best = fits.sort((a, b) => b - a).slice(0, Math.min(ours.length, OUTINGS_COMPARED));
  return best.reduce((sum, fit) => sum + fit, 0) / best.length;
}

function outingLikeness(a: Outing<Incoming>, b: Outing<Stored>, likeness: Likeness): number {
  if (a.isHome !== b.isHome) return 0;
  const gap = Math.abs(a.placed.time - b.placed.time);
  const isSameTime = gap < DAY || isSameRound(a.placed.round, b.placed.round);
  if (!isSameTime && (a.placed.round || !Number.isNaN(gap))) return 0;
  const { result } = a.placed.match;
  const hasSameScore = result !== undefined && sameScore(result, b.placed.match.result);
  const when = gap === 0 ? 0.35 : isSameTime ? 0.2 : 0;
  return when + 0.5 * likeness(a.rival, b.rival) + (hasSameScore ? 0.2 : 0);
}

function outingsByTeam<P extends Incoming | Stored>(matches: readonly P[]): Map<string, Outing<P>[]> {
  const outings = matches.flatMap((placed) => {
    const { teamA, teamB } = placed.match;
    return [
      { placed, team: teamA, rival: teamB, isHome: true },
      { placed, team: teamB, rival: teamA, isHome: false },
    ];
  });
  return groupBy(outings, ({ team }) => team);
}

function remembered(likeness: Likeness): Likeness {
  const known = new Map<string, number>();
  return (spelling, team) => {
    const key = `${spelling}\n${team}`;
    const value = known.get(key) ?? likeness(spelling, team);
    known.set(key, value);
    return value;
  };
}
