import { type FinishedSeason, type Game, Refusal, type Season } from "@quiniela/domain";
import { jsonBoolean, selectJson, selectList } from "../platform/sql";

export interface StoredSeason {
  readonly season: Season;
  readonly isFinished: boolean;
  readonly rosterVersion: string;
}

const GAME = `'lock', lock, 'pick', pick, 'hasJokers', ${jsonBoolean("hasJokers")}`;

const SEASON = `
  SELECT json_object(
    'season', json_object('id', id, 'name', name, 'ruleset', json(ruleset), 'rulesChangedAt', rulesChangedAt,
      'isPublic', ${jsonBoolean("isPublic")}, 'minutes', minutes, 'expectedMatches', json(expectedMatches),
      'isFed', ${jsonBoolean("isFed")}, 'revision', revision, ${GAME}),
    'isFinished', ${jsonBoolean("isFinished")}, 'rosterVersion', rosterVersion)
  FROM seasons WHERE iif({:id} = '', NOT isFinished, id = {:id})`;

const FINISHED = `
  SELECT json_patch(
    json_object('id', id, 'name', name, 'isPublic', ${jsonBoolean("isPublic")}, 'revision', revision),
    iif(id IN (SELECT seasonId FROM questions), '{"hasQuestions":true}', '{}')) AS item
  FROM seasons WHERE isFinished ORDER BY created DESC`;

/** The season with an id, or the current one. */
export function findSeason(app: App, id = ""): StoredSeason {
  const stored = selectJson<StoredSeason>(app, SEASON, { id });
  if (!stored) throw new Refusal("not_found");
  return stored;
}

/** How a season is played. It spares each save the reading of a whole ruleset. */
export function gameOf(app: App, id: string): Game {
  return selectJson(app, `SELECT json_object(${GAME}) FROM seasons WHERE id = {:id}`, { id }) as Game;
}

export function findWritableSeason(tx: App, id = ""): Season {
  const { season, isFinished } = findSeason(tx, id);
  if (isFinished) throw new Refusal("season_finished");
  return season;
}

/** The latest first. */
export function finishedSeasons(app: App): FinishedSeason[] {
  return selectList(app, FINISHED);
}
