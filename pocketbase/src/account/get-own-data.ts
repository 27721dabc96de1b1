import { type Account, fullName } from "@quiniela/domain";
import { replyJson } from "../platform/reply";
import { jsonBoolean, selectJson, selectList } from "../platform/sql";
import { describeTables, rowAsJson } from "../stored/tables";

type Row = Record<string, unknown>;

/** Columns that open something, or that name another member. */
const WITHHELD = /token|hash|secret|password|^(endpoint|p256dh|auth|adminId|enteredBy)$/i;

const DATES = "SELECT json_object('created', created, 'updated', updated) FROM users WHERE id = {:id}";

/** What reads better with names than with ids, or is kept inside a record that is not the member's. */
const LISTS: Readonly<Record<string, string>> = {
  predictions: `
    SELECT json_object('season', seasons.name, 'jornada', jornadas.name, 'teamA', game.value ->> 'teamA',
      'teamB', game.value ->> 'teamB', 'score', json(score), 'isJoker', ${jsonBoolean("isJoker")}, 'source', source) AS item
    FROM predictions JOIN jornadas ON jornadas.id = jornadaId JOIN seasons ON seasons.id = seasonId
      JOIN json_each(matches) AS game ON game.value ->> 'id' = matchId
    WHERE playerId = {:id} ORDER BY date, jornadaId, game.key`,
  answers: `
    SELECT json_object('season', seasons.name, 'question', text, 'choices', json(answers.choices)) AS item
    FROM answers JOIN questions ON questions.id = questionId JOIN seasons ON seasons.id = seasonId
    WHERE playerId = {:id} ORDER BY date`,
  adjustments: `
    SELECT json_object('season', seasons.name, 'reason', reason, 'points', own.value, 'at', at) AS item
    FROM adjustments JOIN seasons ON seasons.id = seasonId JOIN json_each(points) AS own ON own.key = {:id} ORDER BY at`,
  finishedSeasons: `
    SELECT json_object('season', seasons.name, 'member', json(member.value)) AS item
    FROM seasons, json_each(roster, '$.members') AS member WHERE isFinished AND member.value ->> 'id' = {:id}`,
  // The log knows people by name. An entry's details may be about others.
  log: `
    SELECT json_object('at', at, 'action', action) AS item FROM log
    WHERE actor = {:name} OR EXISTS (SELECT 1 FROM json_tree(details) WHERE atom = {:name}) ORDER BY rowid`,
};

const KEPT = "SELECT json_set(content, '$.table', tableName) AS item FROM kept_rows WHERE member = {:id}";

/** All that the pool holds of the caller. Tables are found through the schema, so a new one is not forgotten. */
export function getOwnData(event: RequestEvent, caller: Account): void {
  const { app } = event;
  const list = (sql: string) => selectList<Row>(app, sql, { id: caller.id, name: fullName(caller) });

  const records: Record<string, Row[]> = {};
  for (const table of describeTables(app)) {
    if (!table.member || table.name in LISTS) continue;
    const rows = list(
      `SELECT ${rowAsJson(table)} AS item FROM "${table.name}" WHERE "${table.member}" = {:id}`,
    );
    if (rows.length > 0) records[table.name] = rows.map(withoutSecrets);
  }
  replyJson(event, {
    account: { ...caller, ...selectJson<Row>(app, DATES, { id: caller.id }) },
    ...Object.fromEntries(Object.entries(LISTS).map(([name, sql]) => [name, list(sql)])),
    records,
    inDeletedJornadas: list(KEPT).map(withoutSecrets),
  });
}

function withoutSecrets(row: Row): Row {
  return Object.fromEntries(Object.entries(row).filter(([column]) => !WITHHELD.test(column)));
}
