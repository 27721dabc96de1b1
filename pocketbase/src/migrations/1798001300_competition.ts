// The competition of the list that a season predicts, and the rounds that it leaves out.
migrate((app) => {
  const seasons = app.findCollectionByNameOrId("seasons");
  seasons.fields.addMarshaledJSON(
    JSON.stringify([{ type: "json", name: "competitionChoice", hidden: true }]),
  );
  app.save(seasons);
});
