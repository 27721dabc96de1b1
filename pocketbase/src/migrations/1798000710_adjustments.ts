migrate((app) => {
  const seasons = app.findCollectionByNameOrId("seasons");
  app.save(
    new Collection({
      type: "base",
      name: "adjustments",
      fields: [
        { type: "relation", name: "seasonId", collectionId: seasons.id, required: true, maxSelect: 1 },
        { type: "text", name: "reason", required: true },
        { type: "json", name: "points", required: true },
        { type: "number", name: "played", onlyInt: true },
        { type: "autodate", name: "at", onCreate: true },
      ],
    }),
  );
});
