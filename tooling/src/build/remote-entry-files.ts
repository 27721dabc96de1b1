import { readFileSync } from "node:fs";
import { join } from "node:path";

interface FederationManifest {
  readonly metaData: { readonly remoteEntry: { readonly name: string } };
  readonly exposes: readonly {
    readonly assets: Record<"js" | "css", { readonly sync: readonly string[] }>;
  }[];
}

/** The scripts and styles that loading a built remote always fetches, relative to its folder. */
export function remoteEntryFiles(folder: string): string[] {
  const manifest = JSON.parse(readFileSync(join(folder, "mf-manifest.json"), "utf8")) as FederationManifest;
  const exposed = manifest.exposes.flatMap(({ assets }) => [...assets.js.sync, ...assets.css.sync]);
  return [manifest.metaData.remoteEntry.name, ...exposed];
}
