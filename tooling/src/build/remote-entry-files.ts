import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type FederationManifest, remoteFilesOf } from "@quiniela/remote-contract/federation-manifest";

/** The scripts and styles that loading a built remote always fetches, relative to its folder. */
export function remoteEntryFiles(folder: string): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, "mf-manifest.json"), "utf8")) as FederationManifest;
  const { entry, assets } = remoteFilesOf(manifest);
  return [entry, ...assets];
}
