import type { Page } from "@playwright/test";

export interface LostReplies {
  /** Each write whose reply was lost, as `METHOD path`. */
  readonly writes: readonly string[];
  /** Lets replies through again. */
  readonly stop: () => Promise<void>;
}

/**
 * Lets the server carry out a page's writes, and loses the first `times` replies to each. The page repeats a write
 * by itself, so `Infinity` is what leaves it not knowing.
 */
export async function loseReplies(page: Page, times = 1): Promise<LostReplies> {
  const writes: string[] = [];
  const keys: string[] = [];
  const handler: Parameters<Page["route"]>[1] = async (route, request) => {
    const key = request.headers()["idempotency-key"];
    if (!key || keys.filter((other) => other === key).length >= times) return route.fallback();
    keys.push(key);
    await route.fetch();
    writes.push(`${request.method()} ${new URL(request.url()).pathname}`);
    await route.abort("connectionreset");
  };
  await page.route("**/api/**", handler);
  return { writes, stop: () => page.unroute("**/api/**", handler) };
}
