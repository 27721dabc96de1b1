import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import Provider from "oidc-provider";

/** A real OpenID Connect provider, whose page asks only who is there. */
export interface Sso {
  readonly issuer: string;
  /** The settings of a pool that uses it. */
  readonly env: Record<string, string>;
  /** Each person's claims, by their subject. */
  readonly people: Record<string, object>;
  /** While it is set, every request gets a 503. */
  isDown: boolean;
  /** Goes through the provider's pages as a browser would, and resolves to the code that it sends back. */
  codeFor(authUrl: string, subject: string): Promise<string>;
  stop(): Promise<void>;
}

const CLIENT = { client_id: "quiniela", client_secret: "the-client-secret" };

/** The library's own pages fetch a font from a third party. */
const PAGE = `<!doctype html><title>Acme</title>
  <form><label>Who <input name="subject"></label><button>Continue</button></form><a href="?subject=">Cancel</a>`;

export async function startSso(): Promise<Sso> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const issuer = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const sso: Sso = {
    issuer,
    env: {
      QUINIELA_OIDC_ISSUER: issuer,
      QUINIELA_OIDC_CLIENT_ID: CLIENT.client_id,
      QUINIELA_OIDC_CLIENT_SECRET: CLIENT.client_secret,
      QUINIELA_OIDC_NAME: "Acme",
    },
    people: {},
    isDown: false,
    codeFor,
    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
  const provider = new Provider(issuer, {
    // A native client may come back to any loopback port, and the pool's is not known yet.
    clients: [{ ...CLIENT, application_type: "native", redirect_uris: ["http://127.0.0.1/sso"] }],
    claims: { email: ["email", "email_verified"], profile: ["name", "given_name", "family_name"] },
    features: { devInteractions: { enabled: false } },
    findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...sso.people[sub], sub }) }),
  });
  const answer = provider.callback();
  server.on("request", (request, response) => {
    if (sso.isDown) response.writeHead(503).end();
    else if (request.url?.startsWith("/interaction/")) void interact(provider, request, response);
    else void answer(request, response);
  });
  return sso;
}

async function interact(
  provider: Provider,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const query = request.url?.split("?")[1];
  if (query === undefined) return void response.writeHead(200, { "Content-Type": "text/html" }).end(PAGE);
  const accountId = new URLSearchParams(query).get("subject");
  if (!accountId) return provider.interactionFinished(request, response, { error: "access_denied" });
  const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
  grant.addOIDCScope("openid email profile");
  const consent = { grantId: await grant.save() };
  return provider.interactionFinished(request, response, { login: { accountId }, consent });
}

async function codeFor(authUrl: string, subject: string): Promise<string> {
  const cookies: string[] = [];
  let url = new URL(authUrl);
  while (url.pathname !== "/sso") {
    if (url.pathname.startsWith("/interaction/")) url.searchParams.set("subject", subject);
    const reply = await fetch(url, { redirect: "manual", headers: { cookie: cookies.join("; ") } });
    const next = reply.headers.get("location");
    if (!next) throw new Error(`The provider answered ${reply.status}: ${await reply.text()}`);
    cookies.unshift(...reply.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, "")));
    url = new URL(next, url);
  }
  return url.searchParams.get("code") ?? "";
}
