import type { AccessLink, ListedAccount, MergePreview } from "@quiniela/api";
import { type Member, picturePath } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const RECORDS = "/api/collections/users/records";
const MEMBERS = "/api/quiniela/members";

export type Roles = Pick<Member, "isAdmin" | "isViewer">;

export async function fetchAccounts(host: Host): Promise<readonly ListedAccount[]> {
  const { accounts } = await host.server.call<{ accounts: ListedAccount[] }>("/api/quiniela/accounts");
  return accounts;
}

export function changeRoles(host: Host, id: string, changes: Partial<Roles>): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: changes });
}

export function addMember(host: Host, name: Pick<Member, "firstName" | "lastName">): Promise<void> {
  return write(host, MEMBERS, { method: "POST", body: name });
}

export function createAccessLink(host: Host, id: string): Promise<AccessLink> {
  return host.server.call(`${MEMBERS}/${id}/link`, { method: "POST" });
}

export function previewMerge(host: Host, id: string, into: string): Promise<MergePreview> {
  return host.server.call(`${MEMBERS}/${id}/merge`, { query: { into } });
}

export function mergeMembers(host: Host, id: string, into: string): Promise<void> {
  return write(host, `${MEMBERS}/${id}/merge`, { method: "POST", body: { into } });
}

export function removeMember(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "DELETE" });
}

export function removePicture(host: Host, id: string): Promise<void> {
  return write(host, picturePath(id), { method: "DELETE" });
}

export function removeNickname(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: { nickname: "" } });
}
