import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInRulesets } from "@quiniela/scoring-engine";
import { ROOT } from "../workspace";

/** For each version, its stored pool as a backup, and in a JSON file what that version said of it. */
export const STORED_POOLS = join(ROOT, "pocketbase/stored-pools");

const MIGRATIONS = join(ROOT, "pocketbase/src/migrations");

const digest = (text: string) =>
  createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex").slice(0, 16);

/** A digest of each thing that may never change once it is released, by its name. */
export function frozenParts(): Record<string, string> {
  return Object.fromEntries([
    ...readdirSync(MIGRATIONS).map(
      (file) => [`migration ${file}`, digest(readFileSync(join(MIGRATIONS, file), "utf8"))] as const,
    ),
    ...builtInRulesets.map(
      (ruleset) => [`ruleset ${ruleset.id} ${ruleset.version}`, digest(JSON.stringify(ruleset))] as const,
    ),
  ]);
}
