import {
  type Account,
  byDate,
  type PickedJornadas,
  type PicksImport,
  parsePicksImport,
  playersOf,
  Refusal,
} from "@quiniela/domain";
import { saveJornada, withStaleSheet } from "../jornadas/save-jornada";
import { createNamedMember } from "../members/create-named-member";
import { tellOwnDevices } from "../members/own-devices";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { execute } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { currentMembers } from "../seasons/roster";
import { jornadasIn } from "../stored/jornadas";
import { pickedJornadasIn, picksOf } from "../stored/predictions";
import { findSeason } from "../stored/seasons";
import { writeLog } from "../write-log";

/** One jornada's lines of picks, taken apart in SQL and written in the order of the table's indexes. */
const INSERT_LINES = `
  WITH players AS MATERIALIZED (SELECT key AS place, value AS playerId FROM json_each({:players})),
    cells AS MATERIALIZED (
      SELECT line.key AS matchId, cell.key AS place, cell.value AS pick
      FROM json_each({:lines}) AS line, json_each('["' || replace(line.value, ',', '","') || '"]') AS cell
      WHERE cell.value != '')
  INSERT INTO predictions (id, playerId, jornadaId, matchId, score, source)
  SELECT playerId || '_' || matchId, playerId, {:jornadaId}, matchId,
    iif(length(pick) = 1, json_object('outcome', pick),
      json_object('teamA', CAST(pick AS INTEGER), 'teamB', CAST(substr(pick, instr(pick, '-') + 1) AS INTEGER))),
    'import'
  FROM cells JOIN players USING (place) ORDER BY 1`;

export function getPickedJornadas(event: RequestEvent): void {
  const pickedIds = pickedJornadasIn(event.app, findSeason(event.app).season.id);
  replyJson(event, { pickedIds } satisfies PickedJornadas);
}

/** Fills jornadas of the current season that have no pick at all, open or closed, or else changes nothing. */
export function importPicks(event: RequestEvent, admin: Account): void {
  const { app } = event;
  const body = readBody(event);

  const { players, saved, details } = inTransaction(app, (tx) => {
    const { season } = findSeason(tx);
    const { players, picks } = parsePicksImport(body, season.pick);
    const jornadas = emptyJornadasOf(tx, season.id, picks);
    const ids = JSON.stringify(identify(tx, players));
    let count = 0;
    for (const { id: jornadaId, matches } of jornadas) {
      const lines = JSON.stringify(Object.fromEntries(matches.map(({ id }) => [id, picks[id] ?? ""])));
      count += execute(tx, INSERT_LINES, { players: ids, jornadaId, lines });
    }
    const newMembers = players.filter((player) => !("id" in player)).length;
    const logged = { jornadas: jornadas.map(({ name }) => name), picks: count, newMembers };
    writeLog(tx, admin, { action: "picks_imported", details: logged });
    return {
      players,
      saved: jornadas.map((jornada) => saveJornada(tx, withStaleSheet(jornada))),
      details: logged,
    };
  });

  for (const { id } of saved.filter(({ isClosed }) => !isClosed)) {
    for (const player of players) {
      if ("id" in player)
        tellOwnDevices(app, player.id, { scores: picksOf(app, player.id, id), source: "import" });
    }
  }
  replyJson(event, details);
}

function emptyJornadasOf(tx: App, seasonId: string, picks: PicksImport["picks"]) {
  const all = jornadasIn(tx, seasonId).sort(byDate);
  const known = new Set(all.flatMap(({ matches }) => matches.map(({ id }) => id)));
  if (!Object.keys(picks).every((id) => known.has(id))) throw new Refusal("unknown_match");

  const jornadas = all.filter(({ matches }) => matches.some(({ id }) => id in picks));
  const pickedIds = pickedJornadasIn(tx, seasonId);
  const picked = jornadas.find(({ id }) => pickedIds.includes(id));
  if (picked) throw new Refusal("jornada_has_picks", { jornada: picked.name });
  return jornadas;
}

/** The id of each player, once the new ones are members. */
function identify(tx: App, players: PicksImport["players"]): string[] {
  const playing = new Set(playersOf(currentMembers(tx)).map(({ id }) => id));
  return players.map((player) => {
    if (!("id" in player)) return createNamedMember(tx, player).id;
    if (!playing.has(player.id)) throw new Refusal("unknown_player");
    return player.id;
  });
}
