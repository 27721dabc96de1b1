import {
  Button,
  Empty,
  icons,
  Note,
  SelectField,
  ShowMore,
  Stack,
  TextField,
  TitleRow,
  useLongList,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { RowList } from "../row-list/row-list";
import { useT } from "../texts";
import { GroupsDialog } from "./groups-dialog";
import { type ListedMember, searchMembers } from "./list-members";
import styles from "./member-list.module.css";
import { MemberRow } from "./member-row";
import { MergeDialog } from "./merge-dialog";
import { NewcomerActions } from "./newcomer-actions";

const PAGE_SIZE = 30;

interface MemberListProps {
  readonly members: readonly ListedMember[];
  readonly myId: string;
}

export function MemberList({ members, myId }: MemberListProps): ReactNode {
  const t = useT();
  const [query, setQuery] = useState("");
  const [role, setRole] = useState<"" | "isAdmin" | "isViewer">("");
  const [isGrouping, setGrouping] = useState(false);
  const [merged, setMerged] = useState<ListedMember>();
  const found = searchMembers(members, query).filter((member) => role === "" || member[role]);
  const list = useLongList(found, PAGE_SIZE, ({ id }) => id === myId);

  return (
    <Stack>
      <NewcomerActions />
      <Note>{t("members.roles")}</Note>
      <div className={styles.filters}>
        <TextField type="search" label={t("members.search")} value={query} onChange={setQuery} />
        <SelectField
          label={t("members.show")}
          value={role}
          options={[
            { value: "", label: t("members.everyone") },
            { value: "isAdmin", label: t("members.admins") },
            { value: "isViewer", label: t("members.viewers") },
          ]}
          onChange={setRole}
        />
      </div>
      <TitleRow>
        <Note aria-live="polite">{t("members.count", { count: found.length })}</Note>
        <Button onClick={() => setGrouping(true)}>{t("groups.title")}</Button>
      </TitleRow>
      {isGrouping && <GroupsDialog members={members} onClose={() => setGrouping(false)} />}
      {merged && <MergeDialog member={merged} members={members} onClose={() => setMerged(undefined)} />}
      {found.length === 0 ? (
        <Empty icon={icons.person}>{t("members.noneFound")}</Empty>
      ) : (
        <RowList>
          {list.visible.map((member) => (
            <MemberRow
              key={member.id}
              member={member}
              isMe={member.id === myId}
              onMerge={() => setMerged(member)}
            />
          ))}
        </RowList>
      )}
      <ShowMore list={list} />
    </Stack>
  );
}
