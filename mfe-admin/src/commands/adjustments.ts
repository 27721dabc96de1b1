import type { AdjustmentDraft } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/adjustments";

export function adjustPoints(host: Host, seasonId: string, draft: AdjustmentDraft): Promise<void> {
  return write(host, ROUTE, { method: "POST", body: { ...draft, seasonId } });
}

export function removeAdjustment(host: Host, id: string): Promise<void> {
  return write(host, `${ROUTE}/${id}`, { method: "DELETE" });
}
