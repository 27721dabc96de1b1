import {
  type FederationManifest,
  type RemoteFiles,
  remoteFilesOf,
} from "@quiniela/remote-contract/federation-manifest";
import { RemoteError, stage } from "./remote-error";

export async function fetchManifest(url: string): Promise<RemoteFiles> {
  // A static host may let the manifest be cached, and an old one names files that a deploy has removed.
  const response = await stage("unreachable", () => fetch(url, { cache: "no-cache" }));
  if (!response.ok) throw new RemoteError("unreachable", response.status);

  return stage("invalid", async () =>
    remoteFilesOf((await response.json()) as FederationManifest, (file) => new URL(file, response.url).href),
  );
}
