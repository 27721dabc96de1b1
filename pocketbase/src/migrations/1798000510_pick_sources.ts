migrate((app) => {
  const predictions = app.findCollectionByNameOrId("predictions");
  predictions.fields.addMarshaledJSON(JSON.stringify({ type: "text", name: "source" }));
  app.save(predictions);
});
