import { ADMIN, connect } from "@quiniela/test-pool";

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

/** Makes a superuser, such as the dashboard signs in, and resolves to its client. */
export async function createOperator(pool) {
  const columns = "id, email, password, tokenKey";
  await sql(pool, `INSERT INTO _superusers (${columns}) SELECT ${columns} FROM users WHERE isAdmin`);
  const operator = connect(pool.url);
  await operator.collection("_superusers").authWithPassword(ADMIN.email, ADMIN.password);
  return operator;
}
