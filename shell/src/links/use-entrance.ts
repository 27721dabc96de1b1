import type { EntranceReply } from "@quiniela/api";
import type { Connection } from "@quiniela/client";
import { useFetched } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";

/** What the pool offers to a visitor who holds this invitation, or none. */
export function useEntrance(
  { call }: Pick<Connection, "call">,
  invitation?: string,
): Loadable<EntranceReply> {
  return useFetched(
    () => call("/api/quiniela/entrance", { method: "POST", body: { invitation } }),
    invitation ?? "",
  );
}
