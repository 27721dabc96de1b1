migrate((app) => {
  // With no rules, only the server's own routes reach it.
  app.save(
    new Collection({
      type: "base",
      name: "push_subscriptions",
      fields: [
        {
          type: "relation",
          name: "memberId",
          collectionId: app.findCollectionByNameOrId("users").id,
          required: true,
          maxSelect: 1,
          cascadeDelete: true,
        },
        ...["tokenKey", "endpoint", "p256dh", "auth"].map((name) => ({ type: "text", name, required: true })),
        ...["wantsMissing", "wantsResults"].map((name) => ({ type: "bool", name })),
        ...["savedAt", "restsUntil"].map((name) => ({ type: "number", name })),
      ],
      indexes: [
        "CREATE UNIQUE INDEX push_subscriptions_endpoint ON push_subscriptions (endpoint)",
        "CREATE INDEX push_subscriptions_member ON push_subscriptions (memberId)",
      ],
    }),
  );

  // A row is now a reminder by `mail`, one by `push`, or the push of a `result`.
  const sent = app.findCollectionByNameOrId("sent_reminders");
  sent.fields.addMarshaledJSON(JSON.stringify({ type: "text", name: "kind" }));
  sent.addIndex("sent_reminders_once", true, "jornadaId, questionId, memberId, kind", "");
  app.save(sent);
  app.nonconcurrentDB().newQuery("UPDATE sent_reminders SET kind = 'mail'").execute();

  const settings = app.findCollectionByNameOrId("reminder_settings");
  settings.fields.addMarshaledJSON(JSON.stringify({ type: "text", name: "goneEmail" }));
  app.save(settings);
});
