import type { Season } from "@quiniela/domain";
import { assign } from "../platform/records";

/** Writes a season as it is, which is what sends clients and widgets to look for what has changed around it. */
export function announceSeason(tx: App, { id, revision }: Pick<Season, "id" | "revision">): void {
  tx.save(assign(tx.findRecordById("seasons", id), { revision: revision + 1 }));
}
