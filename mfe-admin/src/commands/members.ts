import type { Account, Member } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

export type Roles = Pick<Member, "isAdmin" | "isViewer">;

export async function fetchAccounts(host: Host): Promise<readonly Account[]> {
  const { accounts } = await host.server.call<{ accounts: Account[] }>("/api/quiniela/accounts");
  return accounts;
}

export function changeRoles(host: Host, id: string, changes: Partial<Roles>): Promise<void> {
  return write(host, `/api/collections/users/records/${id}`, { method: "PATCH", body: changes });
}
