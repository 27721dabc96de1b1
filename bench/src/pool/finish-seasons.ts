import type { Product } from "./product";

/** Copies rows with all their columns, and changes some. */
const copyRows = (table: string, where: string, changes: string) => `
  CREATE TEMP TABLE copied AS SELECT * FROM ${table} WHERE ${where};
  UPDATE copied SET ${changes};
  INSERT INTO ${table} SELECT * FROM copied;
  DROP TABLE copied`;

/** Gives a pool earlier seasons, each a public copy of the one played, and resolves to their ids. */
export async function addFinishedSeasons(product: Product, count: number): Promise<string[]> {
  const { me, latest } = product.season;
  const roster: unknown = (await product.http("GET /api/quiniela/roster", me)).json();
  const played = `IN (SELECT id FROM jornadas WHERE seasonId = '${latest.seasonId}' AND isClosed)`;
  await product.sql("PRAGMA cache_size = -500000");

  const ids: string[] = [];
  for (const mark of Array.from({ length: count }, (_, index) => `s${index}`)) {
    const marked = (id: string) => `'${mark}' || substr(${id}, ${mark.length + 1})`;
    const own = `id = ${marked("id")}`;
    const matches = `(SELECT json_group_array(json_set(value, '$.id', ${marked("value ->> 'id'")})) FROM json_each(matches))`;
    const picks = `(SELECT json_group_object(${marked("key")}, value) FROM json_each(content, '$.picks'))`;
    const matchId = marked("matchId");

    await product.sql(
      copyRows("seasons", "NOT isFinished", `${own}, name = '${mark}', isFinished = TRUE, roster = {:json}`),
      roster,
    );
    for (const statements of [
      copyRows("jornadas", `id ${played}`, `${own}, seasonId = ${marked("seasonId")}, matches = ${matches}`),
      copyRows("sheets", `id ${played}`, `${own}, content = json_set(content, '$.picks', json(${picks}))`),
      copyRows(
        "predictions",
        `jornadaId ${played}`,
        `id = playerId || '_' || ${matchId}, jornadaId = ${marked("jornadaId")}, matchId = ${matchId}`,
      ),
    ]) {
      await product.sql(statements);
    }
    ids.push(mark + latest.seasonId.slice(mark.length));
  }
  await product.server.restart();
  return ids;
}
