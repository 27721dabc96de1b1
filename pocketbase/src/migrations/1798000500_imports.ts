migrate((app) => {
  app.save(
    new Collection({
      type: "base",
      name: "team_aliases",
      fields: [
        { type: "text", name: "key", required: true },
        { type: "text", name: "spelling", required: true },
        { type: "text", name: "name", required: true },
      ],
      indexes: ["CREATE UNIQUE INDEX team_aliases_key ON team_aliases (key)"],
    }),
  );

  const jornadas = app.findCollectionByNameOrId("jornadas");
  app.save(
    new Collection({
      type: "base",
      name: "result_sources",
      fields: [
        {
          type: "relation",
          name: "jornadaId",
          collectionId: jornadas.id,
          required: true,
          maxSelect: 1,
          cascadeDelete: true,
        },
        { type: "text", name: "matchId", required: true },
        { type: "select", name: "source", values: ["hand", "import"], required: true },
      ],
      indexes: ["CREATE UNIQUE INDEX result_sources_match ON result_sources (jornadaId, matchId)"],
    }),
  );
});
