migrate((app) => {
  const seasons = app.findCollectionByNameOrId("seasons");
  // The ids of the jornadas that were open when the season finished, which an undo opens again.
  seasons.fields.addMarshaledJSON(JSON.stringify({ type: "json", name: "leftOpen", hidden: true }));
  unmarshal({ deleteRule: "@request.auth.isAdmin = true" }, seasons);
  app.save(seasons);
});
