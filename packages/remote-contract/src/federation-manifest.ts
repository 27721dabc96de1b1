/** As much of a remote's `mf-manifest.json` as loading it takes. */
export interface FederationManifest {
  readonly metaData: {
    readonly globalName: string;
    readonly remoteEntry: { readonly name: string };
  };
  readonly exposes: readonly {
    readonly path: string;
    readonly assets: Record<"js" | "css", { readonly sync: readonly string[] }>;
  }[];
}

/** Where a remote's code is. */
export interface RemoteFiles {
  /** The global variable that its entry script sets. */
  readonly globalName: string;
  readonly entry: string;
  /** The scripts and styles that the entry will ask for. */
  readonly assets: readonly string[];
}

/** The files that loading a remote always fetches. `locate` gets each one's path from the manifest's folder. */
export function remoteFilesOf(
  { metaData, exposes }: FederationManifest,
  locate = (file: string): string => file,
): RemoteFiles {
  const exposed = exposes.find(({ path }) => path === "./remote");
  if (!exposed) throw new Error("It does not expose ./remote.");
  return {
    globalName: metaData.globalName,
    entry: locate(metaData.remoteEntry.name),
    assets: [...exposed.assets.js.sync, ...exposed.assets.css.sync].map(locate),
  };
}
