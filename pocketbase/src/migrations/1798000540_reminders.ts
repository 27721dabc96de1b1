// With no rules, these are read and written only by the server's own routes.
migrate((app) => {
  const ownedBy = (name: string, collection: string) => ({
    type: "relation",
    name,
    collectionId: app.findCollectionByNameOrId(collection).id,
    required: true,
    maxSelect: 1,
    cascadeDelete: true,
  });
  const definitions = [
    {
      name: "reminder_settings",
      fields: [
        ownedBy("memberId", "users"),
        { type: "text", name: "calendarToken" },
        { type: "text", name: "stopToken", required: true },
        { type: "bool", name: "isMailStopped" },
      ],
      indexes: [
        "CREATE UNIQUE INDEX reminder_settings_member ON reminder_settings (memberId)",
        "CREATE INDEX reminder_settings_calendar ON reminder_settings (calendarToken)",
      ],
    },
    {
      name: "sent_reminders",
      fields: [ownedBy("jornadaId", "jornadas"), ownedBy("memberId", "users")],
      indexes: ["CREATE UNIQUE INDEX sent_reminders_once ON sent_reminders (jornadaId, memberId)"],
    },
  ];
  for (const definition of definitions) app.save(new Collection({ type: "base", ...definition }));
});
