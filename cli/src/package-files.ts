import { fileURLToPath } from "node:url";

const inDist = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** What the build puts beside the command's own folder. Nothing writes to them. */
export const PACKAGE_FILES = {
  serverModule: inDist("server"),
  hooks: inDist("server/hooks"),
  migrations: inDist("server/migrations"),
  ruleTrial: inDist("server/rule-trial"),
  public: inDist("public"),
  siteManifest: inDist("site.json"),
} as const;
