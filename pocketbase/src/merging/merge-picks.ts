import { execute, selectText } from "../platform/sql";

/** Two members' ids. The account of `from` goes. */
export type Pair = Readonly<Record<"from" | "into", string>>;

// What stands is settled by facts from before the lock, and never by which of the two is `into`. Otherwise a merge
// would let the organiser choose the better prediction.

const OF_BOTH = "playerId IN ({:from}, {:into})";
const FINISHED = "SELECT id FROM seasons WHERE isFinished";

/** SQL for the picks, and the answers, that a merge touches. A finished season keeps its own. */
export const PICKS = `${OF_BOTH} AND jornadaId NOT IN (SELECT id FROM jornadas WHERE seasonId IN (${FINISHED}))`;
export const ANSWERS = `${OF_BOTH} AND questionId NOT IN (SELECT id FROM questions WHERE seasonId IN (${FINISHED}))`;

const OLDER_FIRST = "(SELECT created || id FROM users WHERE id = own.playerId)";

/** Null for a choice made before their times were stored, which SQLite sorts as the earliest. */
const chosenAt = (about: string, subject: string) =>
  `(SELECT stamps -> ${subject} ->> 'at' FROM choices WHERE id = own.playerId || '_' || own.${about})`;

const ranked = (table: string, where: string, each: string, order: string) => `
  SELECT *, row_number() OVER (PARTITION BY ${each} ORDER BY ${order}, ${OLDER_FIRST}) AS place
  FROM ${table} AS own WHERE ${where}`;

const OWN_THEN_LATEST = `source != '', iif(source = '', ${chosenAt("jornadaId", "own.matchId")}, 0) DESC`;

/** The first that was placed stands, since a later one could take the place of one that is spent. */
const JOKERS = `
  SELECT json_group_array(matchId)
  FROM (${ranked("predictions", `${PICKS} AND isJoker`, "jornadaId", chosenAt("jornadaId", "'joker'"))}) WHERE place = 1`;

const STEPS = [
  `DELETE FROM predictions WHERE id IN (
    SELECT id FROM (${ranked("predictions", PICKS, "matchId", OWN_THEN_LATEST)}) WHERE place > 1)`,
  `UPDATE predictions SET id = {:into} || '_' || matchId, playerId = {:into},
    isJoker = matchId IN (SELECT value FROM json_each({:jokers})) WHERE ${PICKS}`,
  "UPDATE predictions SET enteredBy = {:into} WHERE enteredBy = {:from}",

  `DELETE FROM answers WHERE id IN (
    SELECT id FROM (${ranked("answers", ANSWERS, "questionId", `${chosenAt("questionId", "'answer'")} DESC`)})
    WHERE place > 1)`,
  `UPDATE answers SET playerId = {:into} WHERE ${ANSWERS}`,

  // The later time of each choice, so that a save that has waited on a device does not land over it.
  `INSERT INTO choices (id, playerId, jornadaId, questionId, stamps, savedAt)
    SELECT {:into} || '_' || jornadaId || questionId, {:into}, jornadaId, questionId,
      json_group_object(subject, json(stamp)), max(savedAt)
    FROM (
      SELECT jornadaId, questionId, savedAt, key AS subject, max(value ->> 'at'),
        iif(playerId = {:into}, value, json_remove(value, '$.device', '$.sequence')) AS stamp
      FROM choices, json_each(stamps) WHERE ${OF_BOTH} GROUP BY jornadaId, questionId, key)
    WHERE TRUE GROUP BY jornadaId, questionId
    ON CONFLICT (id) DO UPDATE SET stamps = excluded.stamps, savedAt = max(savedAt, excluded.savedAt)`,
  "DELETE FROM choices WHERE playerId = {:from}",
];

/** Leaves `into` with one pick of each match, one joker in each jornada and one answer to each question. */
export function mergePicks(tx: App, pair: Pair): void {
  const jokers = selectText(tx, JOKERS, pair);
  for (const sql of STEPS) execute(tx, sql, { ...pair, jokers });
}
