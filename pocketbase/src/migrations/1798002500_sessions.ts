migrate((app) => {
  const users = app.findCollectionByNameOrId("users");
  users.fields.addMarshaledJSON(JSON.stringify({ type: "bool", name: "hasUsedLink", hidden: true }));
  app.save(users);

  // One for each browser that holds a cookie. With no rules, only the server's own routes reach them.
  app.save(
    new Collection({
      type: "base",
      name: "sessions",
      fields: [
        {
          type: "relation",
          name: "memberId",
          collectionId: users.id,
          maxSelect: 1,
          required: true,
          cascadeDelete: true,
        },
        { type: "text", name: "hash", required: true },
        { type: "text", name: "tokenKey", required: true, hidden: true },
        { type: "number", name: "expires", onlyInt: true },
      ],
      indexes: [
        "CREATE UNIQUE INDEX sessions_hash ON sessions (hash)",
        "CREATE INDEX sessions_member ON sessions (memberId)",
      ],
    }),
  );
});
