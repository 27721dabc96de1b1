migrate((app) => {
  for (const name of ["users", "invitations"]) {
    const collection = app.findCollectionByNameOrId(name);
    collection.fields.addMarshaledJSON(JSON.stringify({ type: "text", name: "group" }));
    app.save(collection);
  }
});
