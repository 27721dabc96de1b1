// Its one record tells widgets when to fetch again. Anyone may read it, and only the server writes it.
migrate((app) => {
  const announcements = new Collection({
    type: "base",
    name: "announcements",
    listRule: "",
    viewRule: "",
    fields: [{ type: "text", name: "version" }],
  });
  app.save(announcements);

  const record = new Record(announcements);
  record.set("id", "publicstandings");
  app.save(record);
});
