// With no rules, these are read and written only by the server's own routes.
migrate((app) => {
  const member = { type: "relation", collectionId: app.findCollectionByNameOrId("users").id, maxSelect: 1 };
  const definitions = [
    // At most one record. With none, registration is open.
    { name: "registration", fields: [{ type: "bool", name: "needsInvitation" }] },
    {
      name: "invitations",
      fields: [
        { type: "text", name: "token", required: true },
        { type: "text", name: "name", required: true },
        { type: "number", name: "uses", onlyInt: true },
        { type: "autodate", name: "created", onCreate: true },
      ],
    },
    {
      name: "access_links",
      fields: [
        { ...member, name: "memberId", required: true, cascadeDelete: true },
        { type: "text", name: "hash", required: true },
        { type: "text", name: "origin", required: true },
        { type: "text", name: "adminId" },
        { type: "text", name: "tokenKey", required: true, hidden: true },
        { type: "number", name: "expires", onlyInt: true },
      ],
      indexes: [
        "CREATE UNIQUE INDEX access_links_hash ON access_links (hash)",
        "CREATE UNIQUE INDEX access_links_member ON access_links (memberId, origin)",
      ],
    },
  ];
  for (const definition of definitions) app.save(new Collection({ type: "base", ...definition }));
});
