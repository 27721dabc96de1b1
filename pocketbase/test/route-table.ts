import { vi } from "vitest";

/** The server's own routes, loaded outside the server. */
export async function routeTable() {
  vi.stubGlobal("__hooks", "").stubGlobal("$filepath", { join: () => "" });
  return (await import("../src/routes")).ROUTES;
}
