import type { BrowserContext } from "@playwright/test";

const OWN_HOSTS = ["127.0.0.1", "localhost"];

/** Gathers what no page may do: leave an error uncaught, break its security policy or call a third party. */
export async function watchPages(context: BrowserContext, faults: string[]): Promise<BrowserContext> {
  await context.addInitScript(`addEventListener("securitypolicyviolation", (event) =>
    reportError(new Error("The policy's " + event.effectiveDirective + " refused " + event.blockedURI)))`);
  return context
    .on("weberror", (event) => faults.push(event.error().stack || event.error().message))
    .on("request", (request) => {
      const { protocol, hostname, href } = new URL(request.url());
      if (protocol.startsWith("http") && !OWN_HOSTS.includes(hostname)) faults.push(`A third party: ${href}`);
    });
}
