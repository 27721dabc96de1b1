migrate((app) => {
  const seasons = app.findCollectionByNameOrId("seasons");
  seasons.fields.addMarshaledJSON(JSON.stringify([{ type: "text", name: "rulesChangedAt" }]));
  app.save(seasons);
});
