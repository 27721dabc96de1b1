// Its one record is the state of the sync with football-data.org. The token is not in the database at all.
migrate((app) => {
  app.save(new Collection({ type: "base", name: "feed", fields: [{ type: "json", name: "state" }] }));
});
