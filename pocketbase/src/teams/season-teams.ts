import type { SyncReply } from "@quiniela/api";
import type { Teams } from "@quiniela/domain";
import { epochOf } from "../platform/epoch";
import { hashOf, type Versioned } from "../platform/reply";
import { keep, recall, recallOrMake } from "../platform/shared-cache";
import { selectText } from "../platform/sql";
import { readCatalogue } from "./catalogue";
import { describeTeams, type StoredTeam } from "./describe-teams";

/** Whatever changes a season's teams raises one of these revisions. So does much else, such as a goal. */
const REVISIONS = `
  SELECT group_concat(id || revision) FROM (
    SELECT id, revision FROM seasons UNION ALL SELECT id, revision FROM jornadas WHERE seasonId = {:seasonId})`;

const STORED_TEAMS = `
  WITH played AS (SELECT value FROM jornadas, json_each(matches) WHERE seasonId = {:seasonId}),
    names AS (SELECT value ->> 'teamA' AS team FROM played UNION SELECT value ->> 'teamB' FROM played)
  SELECT json_group_array(json_object('name', team,
    'spellings', json((SELECT json_group_array(spelling) FROM team_aliases WHERE name = team)),
    'edit', json((SELECT facts FROM team_edits WHERE name = team))) ORDER BY team)
  FROM names`;

export function teamsOf(app: App, seasonId: string): Teams {
  return describe(app, seasonId, storedTeams(app, seasonId));
}

/** A season's teams go only to a client that does not hold them as they are. */
export function syncTeams(
  app: App,
  seasonId: string,
  knownVersion: unknown,
): Pick<SyncReply, "teams" | "teamsVersion"> {
  const stored = storedTeams(app, seasonId);
  const teamsVersion = stored.version;
  return { teamsVersion, teams: teamsVersion === knownVersion ? undefined : describe(app, seasonId, stored) };
}

/** The JSON of a season's `StoredTeam`s. Its version changes at a restart too, which may bring another catalogue. */
function storedTeams(app: App, seasonId: string): Versioned {
  const key = `stored-teams.${seasonId}`;
  const version = selectText(app, REVISIONS, { seasonId });
  const { text } =
    recall(app, key, version) ??
    keep(app, key, { version, text: selectText(app, STORED_TEAMS, { seasonId }) });
  return { version: hashOf(epochOf(app) + text), text };
}

function describe(app: App, seasonId: string, { version, text }: Versioned): Teams {
  return recallOrMake(app, `teams.${seasonId}`, version, () =>
    describeTeams(JSON.parse(text) as StoredTeam[], readCatalogue()),
  );
}
