const EPOCH = "quiniela.epoch";

export function beginEpoch(app: App): void {
  app.store().set(EPOCH, $security.randomString(12));
}

/** Names this run of the server. A restored backup rewinds revisions, so they compare only within one. */
export function epochOf(app: App): string {
  return app.store().get(EPOCH) as string;
}
