import type { RemotePage, RemoteRegistry } from "@quiniela/site";

/** The remotes that this page was served with, in the order of their tabs. */
export const REMOTE_PAGES = JSON.parse(
  document.getElementById("pages")?.textContent ?? "[]",
) as readonly RemotePage[];

/** Where the remotes were when this page was served. */
export function registryOfPage(): RemoteRegistry {
  return JSON.parse(document.getElementById("remotes")?.textContent ?? "{}") as RemoteRegistry;
}

export async function fetchRegistry(): Promise<RemoteRegistry> {
  const response = await fetch("/remotes.json", { signal: AbortSignal.timeout(5000) });
  if (!response.ok) throw new Error(`The registry answered ${response.status}.`);
  return (await response.json()) as RemoteRegistry;
}

/** A page's Content-Security-Policy admits the origins that it was served with, for as long as it is open. */
export function isAdmitted(address: string | undefined): address is string {
  if (!address) return false;
  const originOf = (url: string) => new URL(url, location.href).origin;
  return ["/", ...Object.values(registryOfPage())].map(originOf).includes(originOf(address));
}
