import { generateSeason } from "@quiniela/demo-data";
import {
  type Account,
  CHAMPIONS_LEAGUE_MATCHES,
  type Game,
  hasLocks,
  hasResults,
  isLocked,
  type Jornada,
  lockedAt,
  type Picks,
  PLAIN_GAME,
  playersOf,
  type Scores,
  type Season,
} from "@quiniela/domain";
import type { ScoredSeason } from "@quiniela/host";
import {
  classic,
  createScorer,
  createSheet,
  outcomeOf,
  type Ruleset,
  type Scorer,
  type Sheet,
  tallyJornada,
} from "@quiniela/scoring-engine";

/** The moment at which every story takes place. */
export const STORY_NOW = Date.parse("2027-01-19T14:33:00Z");

const FIRST_OPEN_DEADLINE = Date.parse("2027-01-19T17:45:00Z");
const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;

export interface StoryPoolOptions {
  readonly players?: number;
  /** How many jornadas have all their results, how many more are closed, and how many more are open. */
  readonly played?: number;
  readonly closed?: number;
  readonly open?: number;
  /** How many matches are in play in the first jornada with no results. */
  readonly live?: number;
  /** Keeps only the first few matches of each jornada. */
  readonly matches?: number;
  /** By match, the first open jornada has locked only its `live` matches. */
  readonly game?: Partial<Game>;
  readonly role?: "player" | "admin" | "viewer";
  readonly hasLongNames?: boolean;
  /** The players are dealt into these in turn. */
  readonly groups?: readonly string[];
  readonly ruleset?: Ruleset;
  readonly rulesChangedAt?: string;
}

/** The facts of an invented pool, and what the engine makes of them. */
export interface StoryPool {
  readonly me: Account;
  readonly members: readonly Account[];
  readonly season: Season;
  readonly jornadas: readonly Jornada[];
  readonly sheets: Readonly<Record<string, Sheet>>;
  readonly picks: Scores;
  /** The same in the shape that the game takes. */
  readonly ownPicks: Picks;
  readonly jokers: Readonly<Record<string, string>>;
  readonly scorer: Scorer;
  readonly scored: ScoredSeason;
}

export function storyPool(options: StoryPoolOptions = {}): StoryPool {
  const {
    players = 8,
    played = 6,
    closed = 0,
    open = 1,
    live = 0,
    matches = 4,
    role = "player",
    hasLongNames,
    ruleset = classic,
  } = options;
  const game = { ...PLAIN_GAME, ...options.game };
  const generated = generateSeason({ seed: 7, players: Math.max(players, 1) });
  const mine = Math.max(0, Math.min(1, players - 1));
  const members = generated.members.map((member, index) => ({
    ...member,
    ...(hasLongNames && {
      firstName: `${member.firstName} Maximiliana de les Mercès`,
      lastName: `${member.lastName}-Wolfeschlegelsteinhausen`,
    }),
    ...(options.groups && { group: options.groups[index % options.groups.length] }),
    ...(index === mine && { isAdmin: role === "admin", isViewer: role === "viewer" || players === 0 }),
  }));
  const seats = new Map(members.map(({ id }, seat) => [id, seat]));
  const me = members[mine] as Account;

  const rounds = generated.jornadas.slice(0, played + closed + open).map((round, index) => {
    const deadline = FIRST_OPEN_DEADLINE + (index - played - closed) * WEEK;
    const isClosed = index < played + closed;
    const planned: Jornada = {
      id: `jornada${index + 1}`,
      seasonId: "season",
      name: hasLongNames ? `${round.name} · la que es juga entre setmana just després de festes` : round.name,
      type: round.type,
      date: new Date(deadline).toISOString(),
      lock: game.lock,
      isClosed,
      matches: round.matches.slice(0, matches).map(({ result, ...match }, position) => ({
        ...match,
        ...(hasLongNames && {
          teamA: `Internazionale ${match.teamA}`,
          teamB: `${match.teamB} Niederrheinbach 1900`,
        }),
        kickoff: new Date(deadline + (position < 2 ? 0 : 135 * MINUTE)).toISOString(),
        ...(index < played && { result }),
        ...(index === played && position < live && { live: { teamA: 1, teamB: position % 2 } }),
      })),
      revision: 1,
      sheetHash: isClosed ? "hash" : "",
      reopened: null,
    };
    const jornada = game.lock === "match" ? lockedAt(planned, STORY_NOW) : planned;
    const predictions = round.predictions.map(({ playerId, matchId, score }) => ({
      playerId,
      matchId,
      typed: score,
      score: game.pick === "outcome" ? { outcome: outcomeOf(score) } : score,
      isJoker:
        game.hasJokers &&
        matchId === jornada.matches[(seats.get(playerId) ?? 0) % jornada.matches.length]?.id,
    }));
    const hidden = jornada.matches.filter((match) => !isLocked(jornada, match)).map(({ id }) => id);
    const own = predictions.filter(({ playerId }) => playerId === me.id);
    return {
      jornada,
      sheet: createSheet(predictions, options.game && { hidden }),
      own: isClosed ? own : own.slice(0, Math.max(2, live + 1)),
    };
  });

  const scorer = createScorer(ruleset);
  const playing = playersOf(members);
  const finished = rounds.filter(({ jornada }) => hasResults(jornada));
  return {
    me,
    members,
    season: {
      id: "season",
      name: "2026-27",
      ruleset,
      rulesChangedAt: options.rulesChangedAt ?? "",
      isPublic: false,
      minutes: 90,
      expectedMatches: CHAMPIONS_LEAGUE_MATCHES,
      revision: 1,
      ...game,
    },
    jornadas: rounds.map(({ jornada }) => jornada),
    sheets: Object.fromEntries(
      rounds.filter(({ jornada }) => hasLocks(jornada)).map(({ jornada, sheet }) => [jornada.id, sheet]),
    ),
    picks: Object.fromEntries(rounds.flatMap(({ own }) => own.map(({ matchId, typed }) => [matchId, typed]))),
    ownPicks: Object.fromEntries(
      rounds.flatMap(({ own }) => own.map(({ matchId, score }) => [matchId, score])),
    ),
    jokers: Object.fromEntries(
      rounds.flatMap(({ jornada, own }) =>
        own.filter(({ isJoker }) => isJoker).map(({ matchId }) => [jornada.id, matchId]),
      ),
    ),
    scorer,
    scored: {
      scorer,
      players: playing,
      jornadas: finished.map(({ jornada }) => jornada),
      tallies: finished.map(({ jornada, sheet }) => tallyJornada(scorer, playing, { ...jornada, sheet })),
    },
  };
}
