import { ADMIN, type Client, connect, PASSWORD, type Rig, signIn } from "@quiniela/test-rig";
import type { Sso } from "@quiniela/test-rig/start-sso";

/** How the members with no password get in. Release 1.0.0 had neither way. */
export interface Passes {
  readonly cookie?: string;
  /** At the provider of single sign-on. */
  readonly subject?: string;
}

/** A signed-in client for each `who` of a request. */
export type Readers = Record<string, Client>;

export async function signInReaders({ url }: Rig, sso: Sso, { cookie, subject }: Passes): Promise<Readers> {
  return {
    admin: await signIn(url, ADMIN),
    ana: await signIn(url, { email: "ana@example.com", password: PASSWORD }),
    ...(cookie && { cookie: await signInByCookie(url, cookie) }),
    ...(subject && { sso: await signInBySso(url, sso, subject) }),
  };
}

async function signInByCookie(url: string, Cookie: string): Promise<Client> {
  const client = connect(url);
  const renewal = { method: "POST", headers: { Cookie } };
  const { token } = await client.send<{ token: string }>("/api/quiniela/session/renew", renewal);
  client.authStore.save(token);
  return client;
}

/** It registers a newcomer. */
export async function signInBySso(url: string, sso: Sso, subject: string): Promise<Client> {
  const client = connect(url);
  const users = client.collection("users");
  const [provider] = (await users.listAuthMethods()).oauth2.providers;
  if (!provider) throw new Error("The pool has no single sign-on.");
  const back = `${url}/sso`;
  const code = await sso.codeFor(provider.authURL + encodeURIComponent(back), subject);
  await users.authWithOAuth2Code(provider.name, code, provider.codeVerifier, back);
  return client;
}
