migrate((app) => {
  const seasons = app.findCollectionByNameOrId("seasons");
  seasons.fields.addMarshaledJSON(JSON.stringify({ type: "json", name: "expectedMatches" }));
  app.save(seasons);
  const counts = { "Fase de Liga": 144, "Play-offs": 16, Octavos: 16, Quartos: 8, Semis: 4, Final: 1 };
  app
    .nonconcurrentDB()
    .newQuery("UPDATE seasons SET expectedMatches = {:counts}")
    .bind({ counts: JSON.stringify(counts) })
    .execute();
});
