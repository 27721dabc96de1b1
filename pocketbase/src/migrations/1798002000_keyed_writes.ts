migrate((app) => {
  // It is no collection: only the front door reads it, and nothing in it means anything without the caller's key.
  app
    .nonconcurrentDB()
    .newQuery(
      `CREATE TABLE keyed_writes (
        name TEXT PRIMARY KEY,
        twin TEXT NOT NULL,
        request TEXT NOT NULL,
        owner TEXT NOT NULL,
        at INTEGER NOT NULL,
        reply TEXT NOT NULL DEFAULT ''
      );
      CREATE INDEX keyed_writes_twin ON keyed_writes (twin);
      CREATE INDEX keyed_writes_owner ON keyed_writes (owner);
      CREATE INDEX keyed_writes_at ON keyed_writes (at);`,
    )
    .execute();
});
