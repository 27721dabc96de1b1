import type { Deletion } from "@quiniela/api";
import { ADMIN, type Client, connect, PASSWORD, type Rig, signIn } from "@quiniela/test-rig";

/** Links in replies are at the public address, which must then be the same at each reading. */
export const PUBLIC_ADDRESS = { QUINIELA_URL: "https://pool.example.com" };

/** Who asked, and for which path, with the reply. */
export type Readings = Record<string, unknown>;

/** A signed-in client for each `who` of a request. */
export type Readers = Record<string, Client>;

/** Release 1.0.0 gave no cookie. */
export async function signInReaders({ url }: Rig, cookie?: string): Promise<Readers> {
  return {
    admin: await signIn(url, ADMIN),
    ana: await signIn(url, { email: "ana@example.com", password: PASSWORD }),
    ...(cookie && { cookie: await signInByCookie(url, cookie) }),
  };
}

async function signInByCookie(url: string, Cookie: string): Promise<Client> {
  const client = connect(url);
  const renewal = { method: "POST", headers: { Cookie } };
  const { token } = await client.send<{ token: string }>("/api/quiniela/session/renew", renewal);
  client.authStore.save(token);
  return client;
}

export async function readPool(readers: Readers, requests: readonly string[]): Promise<Readings> {
  const readings = requests.map(async (request) => {
    const [who = "", path] = request.split(" ");
    const options = path === "quiniela/sync" ? { method: "POST", body: {} } : {};
    return [request, await readers[who]?.send<unknown>(`/api/${path}`, options)] as const;
  });
  return Object.fromEntries(await Promise.all(readings));
}

/** What a deletion keeps can be read only once it is undone. */
export async function undoDeletions({ admin }: Rig): Promise<void> {
  const { deletions } = await admin.send<{ deletions: Deletion[] }>("/api/quiniela/deletions", {});
  for (const { id } of deletions) await admin.send(`/api/quiniela/deletions/${id}/undo`, { method: "POST" });
}
