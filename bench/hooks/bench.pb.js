// Routes that the benchmark adds to its own copy of the server. They are no part of the product.

// A middleware replaces the one with its id, which is the product's small limit.
const largeBodies = Object.assign($apis.bodyLimit(32 * 1024 * 1024), { id: "quinielaBodyLimit" });

// The statement is `?sql=`, the body is its `{:json}`, and the reply is its column named `value`.
routerAdd(
  "POST",
  "/api/bench/sql",
  (event) => {
    const rows = arrayOf(new DynamicModel({ value: "" }));
    const query = event.app.nonconcurrentDB().newQuery(event.request.url.query().get("sql"));
    query.bind({ json: toString(event.request.body) }).all(rows);
    const values = rows.map((row) => row.value);
    event.json(200, values);
  },
  largeBodies,
);

routerAdd("GET", "/api/bench/tokens", (event) => {
  const users = event.app.findAllRecords("users");
  event.json(200, Object.fromEntries(users.map((user) => [user.id, user.newAuthToken()])));
});

routerAdd("GET", "/api/bench/process", (event) => {
  const tablesBuilt = event.app.store().get("bench.tablesBuilt") ?? 0;
  event.json(200, { tablesBuilt, status: toString($os.readFile("/proc/self/status")) });
});
