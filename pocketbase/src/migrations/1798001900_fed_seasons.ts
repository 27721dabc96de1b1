migrate((app) => {
  const seasons = app.findCollectionByNameOrId("seasons");
  seasons.fields.addMarshaledJSON(JSON.stringify([{ type: "bool", name: "isFed" }]));
  app.save(seasons);
  const synced = "SELECT state ->> 'seasonId' FROM feed WHERE state ->> 'syncedAt' IS NOT NULL";
  app.nonconcurrentDB().newQuery(`UPDATE seasons SET isFed = TRUE WHERE id IN (${synced})`).execute();
});
