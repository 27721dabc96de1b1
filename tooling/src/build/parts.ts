import { join } from "node:path";
import { REMOTE_KEYS } from "@quiniela/site";
import { ROOT } from "../workspace";

/** A package that builds on its own, into its own `dist`. */
export interface Part {
  readonly name: string;
  readonly folder: string;
  /** Where its `dist` goes inside the root's. */
  readonly destination: string;
}

export const PARTS: readonly Part[] = [
  { name: "cli", folder: "cli", destination: "cli" },
  { name: "server", folder: "pocketbase", destination: "server" },
  { name: "shell", folder: "shell", destination: "public" },
  ...REMOTE_KEYS.map((key) => ({ name: key, folder: `mfe-${key}`, destination: `public/remotes/${key}` })),
];

/** The package's exports, and the workspace package behind each. */
export const LIBRARIES = { engine: "scoring-engine", remote: "packages/remote-contract" };

export const LIBRARIES_OUTPUT = join(ROOT, "dist/lib");
