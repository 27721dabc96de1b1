// With no rules, both collections are read and written only by the server's own routes.
migrate((app) => {
  const users = app.findCollectionByNameOrId("users");
  users.fields.addMarshaledJSON(
    JSON.stringify([
      { type: "text", name: "nickname" },
      { type: "text", name: "picture" },
    ]),
  );
  app.save(users);

  const definitions = [
    {
      name: "pictures",
      fields: [
        {
          type: "relation",
          name: "memberId",
          collectionId: users.id,
          required: true,
          maxSelect: 1,
          cascadeDelete: true,
        },
        { type: "text", name: "url", required: true, max: 65_536 },
      ],
      indexes: ["CREATE UNIQUE INDEX pictures_member ON pictures (memberId)"],
    },
    {
      name: "team_edits",
      fields: [
        { type: "text", name: "name", required: true },
        { type: "json", name: "facts" },
      ],
      indexes: ["CREATE UNIQUE INDEX team_edits_name ON team_edits (name)"],
    },
  ];
  for (const definition of definitions) app.save(new Collection({ type: "base", ...definition }));
});
