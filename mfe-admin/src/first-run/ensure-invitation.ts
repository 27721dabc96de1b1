import type { Invitation, InvitationsReply } from "@quiniela/api";
import type { Host } from "@quiniela/remote-contract";
import { createInvitation, fetchInvitations } from "../commands/invitations";

/** The link for everyone: the first that puts nobody in a group. */
export function generalInvitation({ invitations }: InvitationsReply): Invitation | undefined {
  return invitations.find(({ group }) => !group);
}

/** Makes that link only for a pool that has none, so that coming back, or a lost reply, makes no second. */
export async function ensureInvitation(host: Host, name: string): Promise<InvitationsReply> {
  const reply = await fetchInvitations(host);
  return generalInvitation(reply) ? reply : createInvitation(host, name);
}
