// How a season is played: a lock per match, 1X2 and jokers.
migrate((app) => {
  change(app, "seasons", [
    { type: "text", name: "lock" },
    { type: "text", name: "pick" },
    { type: "bool", name: "hasJokers" },
  ]);
  change(
    app,
    "jornadas",
    [
      { type: "text", name: "lock" },
      { type: "text", name: "lockedIds", hidden: true },
      { type: "date", name: "nextLockAt", hidden: true },
    ],
    {
      indexes: [
        "CREATE INDEX jornadas_season ON jornadas (seasonId)",
        "CREATE INDEX jornadas_next_lock ON jornadas (nextLockAt)",
      ],
    },
  );

  const member = '@request.auth.id != ""';
  const ownOrLocked = "playerId = @request.auth.id || jornadaId.lockedIds ~ matchId";
  // A view that its rule refuses reaches no hook, so nothing would store a lock that is due. The hook then
  // decides, and since an expand runs no hook, it is not let in.
  const isDue = '@request.context = "default" && jornadaId.nextLockAt != "" && jornadaId.nextLockAt <= @now';
  change(app, "predictions", [{ type: "bool", name: "isJoker", hidden: true }], {
    listRule: `${member} && (${ownOrLocked})`,
    viewRule: `${member} && (${ownOrLocked} || (${isDue}))`,
  });

  for (const statement of [
    "UPDATE seasons SET lock = 'jornada', pick = 'score'",
    `UPDATE jornadas SET lock = 'jornada', nextLockAt = iif(isClosed, '', date),
      lockedIds = iif(isClosed, (SELECT group_concat(value ->> 'id') FROM json_each(matches)), '')`,
  ]) {
    app.nonconcurrentDB().newQuery(statement).execute();
  }
});

function change(app: App, name: string, fields: readonly object[], settings: object = {}): void {
  const collection = app.findCollectionByNameOrId(name);
  collection.fields.addMarshaledJSON(JSON.stringify(fields));
  unmarshal(settings, collection);
  app.save(collection);
}
