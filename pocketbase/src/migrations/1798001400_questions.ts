migrate((app) => {
  const member = '@request.auth.id != ""';
  const admin = "@request.auth.isAdmin = true";
  const relation = (name: string, collection: string) => ({
    type: "relation",
    name,
    collectionId: app.findCollectionByNameOrId(collection).id,
    maxSelect: 1,
  });

  app.save(
    new Collection({
      type: "base",
      name: "questions",
      listRule: member,
      viewRule: member,
      createRule: admin,
      updateRule: admin,
      deleteRule: admin,
      fields: [
        { ...relation("seasonId", "seasons"), required: true },
        { type: "text", name: "text", required: true },
        { type: "json", name: "options" },
        { type: "number", name: "count", onlyInt: true },
        { type: "number", name: "points", onlyInt: true },
        { type: "date", name: "date", required: true },
        { type: "json", name: "result" },
        { type: "json", name: "decided" },
        { type: "bool", name: "isClosed" },
        { type: "json", name: "reopened" },
        { type: "number", name: "revision", onlyInt: true },
      ],
      indexes: [
        "CREATE INDEX questions_season ON questions (seasonId)",
        "CREATE INDEX questions_due ON questions (isClosed, date)",
      ],
    }),
  );
  const ofQuestion = { ...relation("questionId", "questions"), cascadeDelete: true };

  // With no rules, only the server's own routes reach it. A finished season keeps the answers of those who
  // have left, so `playerId` is no relation.
  app.save(
    new Collection({
      type: "base",
      name: "answers",
      fields: [
        { ...ofQuestion, required: true },
        { type: "text", name: "playerId", required: true },
        { type: "json", name: "choices", required: true },
      ],
      indexes: ["CREATE UNIQUE INDEX answers_once ON answers (questionId, playerId)"],
    }),
  );

  function aboutEither(name: string): Collection {
    const collection = app.findCollectionByNameOrId(name);
    unmarshal({ required: false }, collection.fields.getByName("jornadaId"));
    collection.fields.addMarshaledJSON(JSON.stringify(ofQuestion));
    return collection;
  }

  // A row of these is now about a jornada or a question.
  app.save(aboutEither("choices"));
  const sent = aboutEither("sent_reminders");
  sent.addIndex("sent_reminders_once", true, "jornadaId, questionId, memberId", "");
  app.save(sent);
});
