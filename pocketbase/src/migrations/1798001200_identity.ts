// With no rules, both collections are read and written only by the server's own routes.
migrate((app) => {
  const definitions = [
    {
      name: "pool_settings",
      fields: [
        { type: "text", name: "name", required: true },
        { type: "text", name: "value", required: true, max: 2_097_152 },
      ],
      indexes: ["CREATE UNIQUE INDEX pool_settings_name ON pool_settings (name)"],
    },
    {
      // Neither field is a relation, so no filter, sort or expand on another collection leads here.
      name: "payments",
      fields: [
        { type: "text", name: "seasonId", required: true },
        { type: "text", name: "memberId", required: true },
      ],
      indexes: ["CREATE UNIQUE INDEX payments_member ON payments (seasonId, memberId)"],
    },
  ];
  for (const definition of definitions) app.save(new Collection({ type: "base", ...definition }));
});
