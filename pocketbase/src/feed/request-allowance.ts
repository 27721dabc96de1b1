const MINUTE = 60_000;

/** Half of the free plan's ten, so that a restart, which forgets the count, cannot pass the limit either. */
const REQUESTS_A_MINUTE = 5;

function keyOf(token: string): string {
  return `quiniela.feedRequests.${$security.sha256(token)}`;
}

function recentRequests(app: App, token: string): number[] {
  return JSON.parse((app.store().get(keyOf(token)) ?? "[]") as string) as number[];
}

/** The moment from which a token may be used again. */
export function allowedFrom(app: App, token: string): number {
  return (recentRequests(app, token).at(-REQUESTS_A_MINUTE) ?? 0) + MINUTE;
}

export function countRequest(app: App, token: string): void {
  const recent = [...recentRequests(app, token), Date.now()].slice(-REQUESTS_A_MINUTE);
  app.store().set(keyOf(token), JSON.stringify(recent));
}
