migrate((app) => {
  const jornadas = app.findCollectionByNameOrId("jornadas");
  jornadas.fields.addMarshaledJSON(JSON.stringify([{ type: "json", name: "names" }]));
  app.save(jornadas);
});
