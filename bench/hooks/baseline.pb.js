// Takes the place of the product's hooks. What is left is stock PocketBase, whose rules guard the picks.

// The command asks for these as it starts. The benchmark then goes round its door.
routerAdd("GET", "/door/routes", (event) => event.json(200, []));
routerAdd("GET", "/door/identity", (event) => event.json(200, {}));

$app.onServe().bindFunc((event) => {
  const { app } = event;
  event.installerFunc = null;

  const settings = app.settings();
  unmarshal({ enabled: true, maxRequests: 64, timeout: 120 }, settings.batch);
  app.save(settings);

  const predictions = app.findCollectionByNameOrId("predictions");
  const ownAndOpen = "playerId = @request.auth.id && jornadaId.isClosed = false && jornadaId.date > @now";
  unmarshal({ createRule: ownAndOpen, updateRule: ownAndOpen }, predictions);
  app.save(predictions);
  // Without it PocketBase scans every pick for each one that it creates.
  app.db().newQuery("CREATE INDEX IF NOT EXISTS predictions_id ON predictions (id COLLATE NOCASE)").execute();
  event.next();
});
