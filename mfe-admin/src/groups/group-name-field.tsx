import { groupNames } from "@quiniela/domain";
import { usePlayerGroups } from "@quiniela/host";
import { TextField } from "@quiniela/ui";
import { type ReactNode, useId } from "react";

interface GroupNameFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly value: string;
  readonly onChange: (name: string) => void;
}

/** A new group's name, or one of those that the pool has, which it suggests. */
export function GroupNameField(props: GroupNameFieldProps): ReactNode {
  const listId = useId();
  const groups = usePlayerGroups();
  return (
    <>
      <TextField {...props} autoComplete="off" list={listId} />
      <datalist id={listId}>
        {groups.status === "ready" &&
          groupNames(groups.value).map((name) => <option key={name}>{name}</option>)}
      </datalist>
    </>
  );
}
