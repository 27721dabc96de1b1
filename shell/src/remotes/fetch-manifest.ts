import { RemoteError, stage } from "./remote-error";

/** Where a remote's code is, as its `mf-manifest.json` tells. */
export interface RemoteFiles {
  /** The global variable that its entry script sets. */
  readonly globalName: string;
  readonly entry: string;
  /** The scripts and styles that the entry will ask for. */
  readonly assets: readonly string[];
}

interface FederationManifest {
  readonly metaData: {
    readonly globalName: string;
    readonly remoteEntry: { readonly name: string };
  };
  readonly exposes: readonly {
    readonly path: string;
    readonly assets: Record<"js" | "css", { readonly sync: readonly string[] }>;
  }[];
}

export async function fetchManifest(url: string): Promise<RemoteFiles> {
  // A static host may let the manifest be cached, and an old one names files that a deploy has removed.
  const response = await stage("unreachable", () => fetch(url, { cache: "no-cache" }));
  if (!response.ok) throw new RemoteError("unreachable", response.status);

  return stage("invalid", async () => {
    const { metaData, exposes } = (await response.json()) as FederationManifest;
    const exposed = exposes.find(({ path }) => path === "./remote");
    if (!exposed) throw new Error("It does not expose ./remote.");
    const beside = (file: string) => new URL(file, response.url).href;
    return {
      globalName: metaData.globalName,
      entry: beside(metaData.remoteEntry.name),
      assets: [...exposed.assets.js.sync, ...exposed.assets.css.sync].map(beside),
    };
  });
}
