import { fullName } from "@quiniela/domain";
import { Checkbox, Note, SelectField, ShowMore, TextField, useLongList } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { type ListedMember, searchMembers } from "./list-members";
import styles from "./member-list.module.css";

const PAGE_SIZE = 30;

/** No group's name starts with a space. */
const EVERYONE = " all";

interface MemberPickerProps {
  readonly members: readonly ListedMember[];
  readonly ticked: ReadonlySet<string>;
  readonly onChange: (ticked: ReadonlySet<string>) => void;
}

/** Ticks members one by one, or all that a search finds. Ticks outlast the search. */
export function MemberPicker({ members, ticked, onChange }: MemberPickerProps): ReactNode {
  const t = useT();
  const [query, setQuery] = useState("");
  const [wanted, setWanted] = useState(EVERYONE);
  const groups = [...new Set(members.flatMap(({ group }) => group ?? []))].sort(new Intl.Collator().compare);
  const shown = wanted === "" || groups.includes(wanted) ? wanted : EVERYONE;
  const found = searchMembers(members, query).filter(
    ({ group = "" }) => shown === EVERYONE || group === shown,
  );
  const list = useLongList(found, PAGE_SIZE);

  function tick(some: readonly ListedMember[], isTicked: boolean): void {
    const ids = new Set(some.map(({ id }) => id));
    onChange(new Set(isTicked ? [...ticked, ...ids] : [...ticked].filter((id) => !ids.has(id))));
  }

  return (
    <>
      <div className={styles.filters}>
        <TextField type="search" label={t("members.search")} value={query} onChange={setQuery} />
        {groups.length > 0 && (
          <SelectField
            label={t("members.show")}
            value={shown}
            options={[
              { value: EVERYONE, label: t("members.everyone") },
              { value: "", label: t("groups.none") },
              ...groups.map((group) => ({ value: group, label: group })),
            ]}
            onChange={setWanted}
          />
        )}
      </div>
      <div className={styles.picker}>
        {found.length === 0 ? (
          <Note>{t("members.noneFound")}</Note>
        ) : (
          <Checkbox
            label={<strong>{t("groups.all", { count: found.length })}</strong>}
            checked={found.every(({ id }) => ticked.has(id))}
            onChange={(isTicked) => tick(found, isTicked)}
          />
        )}
        {list.visible.map((member) => (
          <Checkbox
            key={member.id}
            label={
              <>
                <bdi>{fullName(member)}</bdi>{" "}
                {member.group && <span className={styles.group}>{member.group}</span>}
              </>
            }
            checked={ticked.has(member.id)}
            onChange={(isTicked) => tick([member], isTicked)}
          />
        ))}
        <ShowMore list={list} />
      </div>
    </>
  );
}
