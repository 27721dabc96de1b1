import type { InvitationsReply } from "@quiniela/api";
import { useFresh, useHost, useStore } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { fetchInvitations } from "../commands/invitations";

/** A change to the members may be a use of one. `show` takes a write's reply. */
export function useInvitations(): {
  readonly fetched: Loadable<InvitationsReply>;
  readonly show: (reply: InvitationsReply) => void;
} {
  const host = useHost();
  const [fetched, amend] = useFresh(() => fetchInvitations(host), useStore(host.pool.members));
  return { fetched, show: (reply) => amend(() => reply) };
}
