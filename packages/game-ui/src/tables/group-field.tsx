import type { TableQuery } from "@quiniela/domain";
import { SelectField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useFieldTexts } from "./field-texts";

/** No group's name starts with a space. */
const BY_GROUP = " by";

interface GroupFieldProps {
  readonly groups: readonly string[];
  readonly query: TableQuery;
  readonly onChange: (query: TableQuery) => void;
  readonly offersEveryone?: boolean;
}

/** Whom a table ranks. A pool with no groups has no such choice. */
export function GroupField({ groups, query, onChange, offersEveryone = true }: GroupFieldProps): ReactNode {
  const texts = useFieldTexts();
  if (groups.length === 0) return null;

  function choose(value: string): void {
    const who: TableQuery = value === BY_GROUP ? { by: "group" } : { group: value || undefined };
    onChange({ from: query.from, to: query.to, ...who });
  }

  return (
    <SelectField
      label={texts.who}
      value={query.by ? BY_GROUP : (query.group ?? "")}
      options={[
        ...(offersEveryone ? [{ value: "", label: texts.everyone }] : []),
        { value: BY_GROUP, label: texts.byGroup },
        ...groups.map((group) => ({ value: group, label: group })),
      ]}
      onChange={choose}
    />
  );
}
