import type { InvitationsReply } from "@quiniela/api";
import type { Host } from "@quiniela/remote-contract";

const INVITATIONS = "/api/quiniela/invitations";

export function fetchInvitations({ server }: Host): Promise<InvitationsReply> {
  return server.call(INVITATIONS);
}

export function requireInvitation({ server }: Host, needsInvitation: boolean): Promise<InvitationsReply> {
  return server.call("/api/quiniela/registration", { method: "PATCH", body: { needsInvitation } });
}

export function createInvitation({ server }: Host, name: string, group?: string): Promise<InvitationsReply> {
  return server.call(INVITATIONS, { method: "POST", body: { name, group } });
}

export function withdrawInvitation({ server }: Host, id: string): Promise<InvitationsReply> {
  return server.call(`${INVITATIONS}/${id}`, { method: "DELETE" });
}
