import { ADMIN, connect } from "@quiniela/test-rig";

/** Files for a test's own copy of the server, which let it set up what the API would take minutes to. */
export const SQL_ROUTE = {
  "server/hooks/sql.pb.js": `routerAdd("POST", "/test/sql", (event) => {
    const rows = arrayOf(new DynamicModel({ value: "" }));
    event.app.nonconcurrentDB().newQuery(toString(event.request.body)).all(rows);
    event.json(200, rows.map((row) => row.value));
  });`,
};

/** Runs a statement, and resolves to its column named `value`. */
export async function sql({ url }, statement) {
  const response = await fetch(`${url}/test/sql`, { method: "POST", body: statement });
  if (!response.ok) throw new Error(`The server refused: ${statement}`);
  return response.json();
}

/** Moves a match's kick-off, or else the jornada's date, into the past. An edit would also store the lock. */
export function passTime(rig, { id }, index) {
  const time =
    index === undefined
      ? "date = '2020-01-01 00:00:00.000Z'"
      : `matches = json_set(matches, '$[${index}].kickoff', '2020-01-01T00:00:00.000Z')`;
  return sql(rig, `UPDATE jornadas SET ${time}, nextLockAt = '2020-01-01 00:00:00.000Z' WHERE id = '${id}'`);
}

/** Makes a superuser, such as the dashboard signs in, and resolves to its client. */
export async function createOperator(rig) {
  const columns = "id, email, password, tokenKey";
  await sql(rig, `INSERT INTO _superusers (${columns}) SELECT ${columns} FROM users WHERE isAdmin`);
  const operator = connect(rig.url);
  await operator.collection("_superusers").authWithPassword(ADMIN.email, ADMIN.password);
  return operator;
}
