migrate((app) => {
  app.save(
    new Collection({
      type: "base",
      name: "table_layouts",
      fields: [
        { type: "text", name: "key", required: true },
        { type: "json", name: "layout", required: true },
      ],
      indexes: ["CREATE UNIQUE INDEX table_layouts_key ON table_layouts (key)"],
    }),
  );
});
