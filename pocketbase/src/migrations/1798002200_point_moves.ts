migrate((app) => {
  const relation = (name: string, collection: string) => ({
    type: "relation",
    name,
    collectionId: app.findCollectionByNameOrId(collection).id,
    required: true,
    maxSelect: 1,
    cascadeDelete: true,
  });

  // With no rules, only the server's own routes reach it.
  app.save(
    new Collection({
      type: "base",
      name: "point_moves",
      fields: [
        relation("playerId", "users"),
        relation("entryId", "log"),
        ...["points", "at"].map((name) => ({ type: "number", name })),
      ],
      indexes: ["CREATE INDEX point_moves_player ON point_moves (playerId, at)"],
    }),
  );
});
