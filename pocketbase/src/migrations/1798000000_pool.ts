const MEMBER = '@request.auth.id != ""';
const ADMIN = "@request.auth.isAdmin = true";
const MEMBERS_READ = { listRule: MEMBER, viewRule: MEMBER };
const DAY = 24 * 60 * 60;
const MEGABYTE = 1024 * 1024;

migrate((app) => {
  const users = adaptUsers(app);
  const seasons = create(app, {
    name: "seasons",
    ...MEMBERS_READ,
    createRule: ADMIN,
    updateRule: ADMIN,
    fields: [
      { type: "text", name: "name", required: true },
      { type: "json", name: "ruleset", required: true },
      { type: "bool", name: "isPublic" },
      { type: "number", name: "minutes", onlyInt: true },
      { type: "number", name: "revision", onlyInt: true },
      { type: "bool", name: "isFinished" },
      { type: "json", name: "roster", hidden: true, maxSize: 32 * MEGABYTE },
      { type: "text", name: "rosterVersion", hidden: true },
      { type: "autodate", name: "created", onCreate: true },
    ],
  });

  const jornadas = create(app, {
    name: "jornadas",
    ...MEMBERS_READ,
    createRule: ADMIN,
    updateRule: ADMIN,
    deleteRule: ADMIN,
    fields: [
      relation("seasonId", seasons),
      { type: "text", name: "name", required: true },
      { type: "text", name: "type", required: true },
      { type: "date", name: "date", required: true },
      { type: "bool", name: "isClosed" },
      { type: "json", name: "matches", required: true },
      { type: "number", name: "revision", onlyInt: true },
      { type: "text", name: "sheetHash" },
      { type: "json", name: "reopened" },
    ],
    indexes: [
      "CREATE INDEX jornadas_season ON jornadas (seasonId)",
      "CREATE INDEX jornadas_due ON jornadas (isClosed, date)",
    ],
  });

  const ownOrClosed = "playerId = @request.auth.id || jornadaId.isClosed = true";
  create(app, {
    name: "predictions",
    listRule: `${MEMBER} && (${ownOrClosed})`,
    // A view that its rule refuses reaches no hook, so nothing would close a jornada that is due.
    viewRule: `${MEMBER} && (${ownOrClosed} || jornadaId.date <= @now)`,
    fields: [
      { type: "text", name: "id", primaryKey: true, system: true, required: true, pattern: "^[a-z0-9_]+$" },
      relation("playerId", users),
      relation("jornadaId", jornadas),
      { type: "text", name: "matchId", required: true },
      { type: "json", name: "score", required: true },
    ],
    indexes: [
      "CREATE INDEX predictions_jornada ON predictions (jornadaId, playerId)",
      "CREATE INDEX predictions_player ON predictions (playerId)",
    ],
  });

  // A sheet has the id of its jornada.
  create(app, {
    name: "sheets",
    fields: [
      { type: "text", name: "hash", required: true },
      { type: "json", name: "content", required: true, maxSize: 32 * MEGABYTE },
    ],
  });

  create(app, {
    name: "log",
    ...MEMBERS_READ,
    fields: [
      { type: "autodate", name: "at", onCreate: true },
      { type: "text", name: "actor" },
      { type: "text", name: "action", required: true },
      { type: "json", name: "details" },
    ],
    indexes: ["CREATE INDEX log_at ON log (at)"],
  });
});

function adaptUsers(app: App): Collection {
  const users = app.findCollectionByNameOrId("users");
  users.fields.removeByName("name");
  users.fields.removeByName("avatar");
  users.fields.addMarshaledJSON(
    JSON.stringify([
      { type: "text", name: "firstName", required: true, presentable: true },
      { type: "text", name: "lastName", presentable: true },
      { type: "bool", name: "isAdmin" },
      { type: "bool", name: "isViewer" },
      { type: "text", name: "language", required: true },
    ]),
  );
  unmarshal({ min: 6 }, users.fields.getByName("password"));
  unmarshal(
    {
      ...MEMBERS_READ,
      createRule: "",
      updateRule: `id = @request.auth.id || ${ADMIN}`,
      deleteRule: ADMIN,
      authToken: { duration: 400 * DAY },
      authAlert: { enabled: false },
      oauth2: { mappedFields: { name: "", avatarURL: "" } },
    },
    users,
  );
  users.addIndex(`idx_email_${users.id}`, true, "email COLLATE NOCASE", "email != ''");
  app.save(users);
  return users;
}

function create(app: App, definition: object): Collection {
  const collection = new Collection({ type: "base", ...definition });
  app.save(collection);
  return collection;
}

function relation(name: string, target: Collection): object {
  return { type: "relation", name, collectionId: target.id, required: true, maxSelect: 1 };
}
