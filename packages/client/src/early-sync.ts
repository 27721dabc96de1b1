// A script that runs ahead of the app starts the first sync, and the app's connection takes it over.

export const SYNC_PATH = "/api/quiniela/sync";

/** On a phone with no signal a request may hang for minutes. Past this it counts as offline. */
export const TIMEOUT_MS = 30_000;

/** The two are separate builds, so they meet in a global. */
const page = globalThis as { quinielaEarlySync?: { token: string; response: Promise<Response> } };

/** The sign-in that the SDK keeps in the browser, read without loading the SDK. */
export function storedSignIn(storage: { getItem(key: string): string | null }): {
  readonly token?: string;
  readonly record?: { readonly language?: string };
} {
  return JSON.parse(storage.getItem("pocketbase_auth") ?? "{}") as ReturnType<typeof storedSignIn>;
}

/** Asks for a sync from nothing, which answers any other. */
export function startEarlySync(token: string): void {
  const response = fetch(SYNC_PATH, {
    method: "POST",
    headers: { Authorization: token, "Content-Type": "application/json" },
    body: "{}",
    cache: "no-store",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // Whoever takes it over meets the failure.
  response.catch(() => undefined);
  page.quinielaEarlySync = { token, response };
}

/** The response to the page's first sync, if that was started early and for this sign-in. */
export function takeEarlySync(path: string, token: string): Promise<Response> | undefined {
  if (path !== SYNC_PATH) return undefined;
  const early = page.quinielaEarlySync;
  delete page.quinielaEarlySync;
  return early?.token === token ? early.response : undefined;
}
