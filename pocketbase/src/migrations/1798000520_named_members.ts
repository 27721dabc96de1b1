// A member who was created by name has no address until they claim their place.
migrate((app) => {
  const users = app.findCollectionByNameOrId("users");
  unmarshal({ required: false }, users.fields.getByName("email"));
  app.save(users);
});
