import { vi } from "vitest";

/** The server's own routes, loaded outside the server. */
export async function routeTable() {
  vi.stubGlobal("__hooks", "").stubGlobal("$filepath", { join: () => "" });
  const bundles = [await import("../src/rush"), await import("../src/server")];
  return bundles.flatMap(({ handlers }) => handlers.routes);
}
