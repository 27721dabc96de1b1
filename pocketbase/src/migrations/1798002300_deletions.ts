migrate((app) => {
  // They hold open picks and password hashes, so they are no collections: not even a superuser can list them.
  app
    .nonconcurrentDB()
    .newQuery(
      `CREATE TABLE deletions (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        seasonId TEXT NOT NULL,
        expires TEXT NOT NULL,
        content TEXT NOT NULL
      );
      CREATE TABLE kept_rows (
        tableName TEXT NOT NULL,
        member TEXT NOT NULL,
        jornada TEXT NOT NULL,
        content TEXT NOT NULL
      );
      CREATE INDEX kept_rows_member ON kept_rows (member);
      CREATE INDEX kept_rows_jornada ON kept_rows (jornada);`,
    )
    .execute();
});
