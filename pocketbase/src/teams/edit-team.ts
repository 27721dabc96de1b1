import {
  type Account,
  LIMITS,
  parseName,
  parseTeamEdit,
  Refusal,
  type TeamEdit,
  type TeamsReply,
} from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { execute, selectList, selectNumber } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { announceSeason } from "../stored/announce-season";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { countriesIn, readCatalogue } from "./catalogue";

const STORE = `
  INSERT INTO team_edits (name, facts) VALUES ({:name}, {:facts})
  ON CONFLICT (name) DO UPDATE SET facts = excluded.facts WHERE facts != excluded.facts`;

export function getTeamEdits(event: RequestEvent): void {
  replyJson(event, {
    edited: selectList(event.app, "SELECT json_quote(name) AS item FROM team_edits"),
    countries: countriesIn(readCatalogue()),
  } satisfies TeamsReply);
}

/** Gives a team the organiser's own facts, in every season. With `null`, it has the catalogue's again. */
export function editTeam(event: RequestEvent, admin: Account): void {
  const body = readBody(event);
  const name = parseName(body.name, "name");
  const edit = body.facts === null ? undefined : parseTeamEdit(body.facts);
  if (edit?.country && !countriesIn(readCatalogue()).some(({ code }) => code === edit.country)) {
    throw new Refusal("invalid_body", { field: "country" });
  }

  inTransaction(event.app, (tx) => {
    if (!store(tx, name, edit)) return;
    if (selectNumber(tx, "SELECT count(*) FROM team_edits") > LIMITS.editedTeams) {
      throw new Refusal("too_many_teams", { limit: LIMITS.editedTeams });
    }
    announceSeason(tx, findWritableSeason(tx));
    writeLog(tx, admin, { action: "team_edited", details: { team: name } });
  });
  event.noContent(204);
}

/** Says whether anything changed. */
function store(tx: App, name: string, edit: TeamEdit | undefined): boolean {
  return edit
    ? execute(tx, STORE, { name, facts: JSON.stringify(edit) }) > 0
    : execute(tx, "DELETE FROM team_edits WHERE name = {:name}", { name }) > 0;
}
