import { type FinishedSeason, Refusal, type Season } from "@quiniela/domain";
import { jsonBoolean, selectJson, selectList } from "../platform/sql";

export interface StoredSeason {
  readonly season: Season;
  readonly isFinished: boolean;
  readonly rosterVersion: string;
}

const SEASON = `
  SELECT json_object(
    'season', json_object('id', id, 'name', name, 'ruleset', json(ruleset), 'rulesChangedAt', rulesChangedAt,
      'isPublic', ${jsonBoolean("isPublic")}, 'minutes', minutes, 'expectedMatches', json(expectedMatches),
      'revision', revision),
    'isFinished', ${jsonBoolean("isFinished")}, 'rosterVersion', rosterVersion)
  FROM seasons WHERE iif({:id} = '', NOT isFinished, id = {:id})`;

const FINISHED = `
  SELECT json_object('id', id, 'name', name, 'isPublic', ${jsonBoolean("isPublic")}, 'revision', revision) AS item
  FROM seasons WHERE isFinished ORDER BY created DESC`;

/** The season with an id, or the current one. */
export function findSeason(app: App, id = ""): StoredSeason {
  const stored = selectJson<StoredSeason>(app, SEASON, { id });
  if (!stored) throw new Refusal("not_found");
  return stored;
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
