export interface SiteFile {
  readonly hash: string;
  /** Its name carries its hash, so it may be cached for ever. */
  readonly isImmutable: boolean;
  /** A `.br` and a `.gz` lie beside it. */
  readonly isCompressed: boolean;
}

/** What the build tells the server about the static files, in `site.json`. */
export interface SiteManifest {
  /** By URL path. */
  readonly files: Readonly<Record<string, SiteFile>>;
  /** The scripts and styles that each built-in remote always fetches, so that the page can preload them. */
  readonly remoteEntryFiles: Readonly<Record<string, readonly string[]>>;
}
