migrate((app) => {
  const sent = app.findCollectionByNameOrId("sent_reminders");
  sent.fields.addMarshaledJSON(JSON.stringify({ type: "number", name: "sentAt" }));
  sent.addIndex("sent_reminders_latest", false, "memberId, sentAt", "");
  app.save(sent);
});
