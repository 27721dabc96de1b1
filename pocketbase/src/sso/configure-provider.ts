import { isObject } from "@quiniela/domain";
import { fetchOutside } from "../platform/fetch-outside";
import { SSO_PROVIDER, ssoIssuer } from "../stored/sso-links";

/** Gives PocketBase the provider of the settings, or none. One that cannot be used does not stop the pool. */
export function configureProvider(app: App): void {
  try {
    if (ssoIssuer()) return offer(app, [discover()]);
  } catch (error) {
    console.error(
      `Single sign-on is unavailable, and is tried again every minute. Check QUINIELA_OIDC_ISSUER: ${(error as Error).message}`,
    );
  }
  if (isOffered(app)) offer(app, []);
}

/** After a power cut, the pool may well start before its provider. */
export function retryProvider(app: App): void {
  if (!ssoIssuer() || isOffered(app)) return;
  try {
    offer(app, [discover()]);
    console.error("Single sign-on is available again.");
  } catch {
    // The start has said why.
  }
}

function isOffered(app: App): boolean {
  return app.findCachedCollectionByNameOrId("users").oauth2.enabled;
}

function offer(app: App, providers: readonly object[]): void {
  const users = app.findCollectionByNameOrId("users");
  unmarshal({ oauth2: { enabled: providers.length > 0, providers } }, users);
  app.save(users);
}

function discover(): object {
  const url = `${ssoIssuer()}/.well-known/openid-configuration`;
  const found = readDocument(url);
  if (String(found.issuer).replace(/\/$/, "") !== ssoIssuer()) {
    throw new Error(`${url} names another issuer, ${JSON.stringify(found.issuer)}.`);
  }
  return {
    name: SSO_PROVIDER,
    displayName: $os.getenv("QUINIELA_OIDC_NAME"),
    clientId: $os.getenv("QUINIELA_OIDC_CLIENT_ID"),
    clientSecret: $os.getenv("QUINIELA_OIDC_CLIENT_SECRET"),
    authURL: found.authorization_endpoint,
    tokenURL: found.token_endpoint,
    // With none, PocketBase reads the ID token, and checks it by `extra`.
    userInfoURL: found.userinfo_endpoint ?? "",
    extra: { issuers: [found.issuer], jwksURL: found.jwks_uri },
  };
}

function readDocument(url: string): Record<string, unknown> {
  const reply = fetchOutside(url);
  if ("failure" in reply) throw new Error(`${url} could not be fetched.`);
  if (reply.status !== 200) throw new Error(`${url} answered ${reply.status}.`);
  const found: unknown = reply.text.trimStart().startsWith("{") && JSON.parse(reply.text);
  if (isObject(found) && found.authorization_endpoint && found.token_endpoint) return found;
  throw new Error(`${url} describes no OpenID Connect provider.`);
}
