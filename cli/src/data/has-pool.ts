import { existsSync } from "node:fs";
import { join } from "node:path";

export function hasPool(data: string): boolean {
  return existsSync(join(data, "pb_data", "data.db"));
}
