import { allLoaded, mapLoadable, useFetched, useHost, useSession, useStore } from "@quiniela/host";
import { type ReactNode, useMemo } from "react";
import { fetchAccounts } from "../commands/members";
import { RecentlyDeleted } from "../deletions/recently-deleted";
import { LastLoaded } from "../typing/last-loaded";
import { listMembers } from "./list-members";
import { MemberList } from "./member-list";

export default function MembersSection(): ReactNode {
  const host = useHost();
  const me = useSession();
  // Names and roles are live in the pool. Only the addresses are fetched, again when any member changes.
  const roster = useStore(host.pool.members);
  const accounts = useFetched(() => fetchAccounts(host), roster);
  const members = useMemo(
    () => mapLoadable(allLoaded([roster, accounts]), (loaded) => listMembers(...loaded)),
    [roster, accounts],
  );
  return (
    <LastLoaded from={members}>
      {(listed) => (
        <>
          <MemberList members={listed} myId={me.id} />
          <RecentlyDeleted kind="member" present={listed} />
        </>
      )}
    </LastLoaded>
  );
}
