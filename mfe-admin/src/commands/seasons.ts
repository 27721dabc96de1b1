import type { Season } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

export type SeasonChanges = Partial<Pick<Season, "name" | "minutes" | "isPublic">>;

export function editSeason(host: Host, id: string, changes: SeasonChanges): Promise<void> {
  return write(host, `/api/collections/seasons/records/${id}`, { method: "PATCH", body: changes });
}
