migrate((app) => {
  const predictions = app.findCollectionByNameOrId("predictions");
  // The id of the admin who entered a pick. It means something only while its source is "organiser".
  predictions.fields.addMarshaledJSON(JSON.stringify({ type: "text", name: "enteredBy", hidden: true }));
  app.save(predictions);
});
