import { fileURLToPath } from "node:url";

const inDist = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The folders that the build puts beside the command's own. Nothing writes to them. */
export const PACKAGE_FILES = {
  serverModule: inDist("server"),
  hooks: inDist("server/hooks"),
  migrations: inDist("server/migrations"),
  ruleTrial: inDist("server/rule-trial"),
  public: inDist("public"),
} as const;
