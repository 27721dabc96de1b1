import type { BrowserContext, Page } from "@playwright/test";
import { lagIfAsked } from "./lag";

const OWN_HOSTS = ["127.0.0.1", "localhost"];

const requested = new WeakMap<BrowserContext, string[]>();

/** Every address that a page's device has asked for. The page's own resource timing now and then omits a CSS image. */
export function requestsOf(page: Page): readonly string[] {
  return requested.get(page.context()) ?? [];
}

/** Gathers what no page may do: leave an error uncaught, break its security policy or call a third party. */
export async function watchPages(context: BrowserContext, faults: string[]): Promise<BrowserContext> {
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error("The policy's " + event.effectiveDirective + " refused " + event.blockedURI)))`);
  await lagIfAsked(context);
  const addresses: string[] = [];
  requested.set(context, addresses);
  return context
    .on("weberror", (event) => faults.push(event.error().stack || event.error().message))
    .on("request", (request) => {
      const { protocol, hostname, href } = new URL(request.url());
      addresses.push(href);
      if (protocol.startsWith("http") && !OWN_HOSTS.includes(hostname)) faults.push(`A third party: ${href}`);
    });
}
