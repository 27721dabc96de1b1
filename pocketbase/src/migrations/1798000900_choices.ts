// When each of a player's choices in a jornada was made. With no rules, only the server's own routes reach it.
migrate((app) => {
  const ownedBy = (name: string, collection: string) => ({
    type: "relation",
    name,
    collectionId: app.findCollectionByNameOrId(collection).id,
    required: true,
    maxSelect: 1,
    cascadeDelete: true,
  });
  app.save(
    new Collection({
      type: "base",
      name: "choices",
      fields: [
        ownedBy("playerId", "users"),
        ownedBy("jornadaId", "jornadas"),
        { type: "json", name: "stamps" },
        { type: "number", name: "savedAt", onlyInt: true },
      ],
      indexes: ["CREATE INDEX choices_player ON choices (playerId, savedAt)"],
    }),
  );
});
