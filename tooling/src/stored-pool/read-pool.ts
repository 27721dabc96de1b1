import type { Deletion } from "@quiniela/api";
import type { Rig } from "@quiniela/test-rig";
import type { Readers } from "./sign-in-readers";

/** Links in replies are at the public address, which must then be the same at each reading. */
export const PUBLIC_ADDRESS = { QUINIELA_URL: "https://pool.example.com" };

/** Who asked, and for which path, with the reply. */
export type Readings = Record<string, unknown>;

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
