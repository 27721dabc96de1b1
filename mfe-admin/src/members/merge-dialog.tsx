import { fullName } from "@quiniela/domain";
import { useSession } from "@quiniela/host";
import { Button, Dialog, FormActions, Note, TextField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { ChoiceField } from "../season/choice-field";
import { useT } from "../texts";
import { type ListedMember, searchMembers } from "./list-members";
import { MergeSummary } from "./merge-summary";

const MOST_SHOWN = 5;

/** From the weakest way to sign in to the strongest. */
const WAYS_IN = ["claim", "login", "password"];

interface MergeDialogProps {
  readonly member: ListedMember;
  readonly members: readonly ListedMember[];
  readonly onClose: () => void;
}

export function MergeDialog({ member, members, onClose }: MergeDialogProps): ReactNode {
  const t = useT();
  const me = useSession();
  const [query, setQuery] = useState(member.firstName);
  const [otherId, setOtherId] = useState("");
  const [keptId, setKeptId] = useState("");
  // As it was on opening, so that the dialog does not change under the merge that it makes.
  const [others] = useState(() => members.filter(({ id }) => id !== member.id));
  const found = searchMembers(others, query);
  const shown = found.slice(0, MOST_SHOWN);
  const other = shown.find(({ id }) => id === otherId);

  const strengthOf = ({ id, link }: ListedMember) => (id === me.id ? WAYS_IN.length : WAYS_IN.indexOf(link));
  const lead = other ? strengthOf(member) - strengthOf(other) : 0;
  const keepsMember = lead > 0 || (lead === 0 && keptId === member.id);
  const optionOf = (one: ListedMember) => ({
    value: one.id,
    label: fullName(one),
    meaning: one.email || t(one.link === "login" ? "merge.byLink" : "merge.byName"),
  });

  return (
    <Dialog title={t("merge.title", { name: fullName(member) })} onClose={onClose}>
      <TextField type="search" label={t("members.search")} value={query} onChange={setQuery} />
      {found.length === 0 ? (
        <Note>{t("members.noneFound")}</Note>
      ) : (
        <ChoiceField
          label={t("merge.other")}
          value={otherId}
          options={shown.map(optionOf)}
          onChange={setOtherId}
        />
      )}
      {found.length > MOST_SHOWN && <Note>{t("merge.narrow")}</Note>}
      {other && lead === 0 && (
        <ChoiceField
          label={t("merge.kept")}
          value={keepsMember ? member.id : other.id}
          options={[other, member].map(optionOf)}
          onChange={setKeptId}
        />
      )}
      {other ? (
        <MergeSummary
          key={`${other.id} ${keepsMember}`}
          from={keepsMember ? other : member}
          into={keepsMember ? member : other}
          onClose={onClose}
        />
      ) : (
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
        </FormActions>
      )}
    </Dialog>
  );
}
