import { fullName, type Member, numberNamesakes } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import {
  Checkbox,
  ErrorCallout,
  NameSearchField,
  ShowMore,
  TitleRow,
  useLongList,
  useNameSearch,
  useSavedTick,
} from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { changePayments } from "../commands/identity";
import { useT } from "../texts";
import styles from "./identity.module.css";

const PAGE_SIZE = 30;

interface PayerListProps {
  readonly members: readonly Member[];
  readonly paidIds: readonly string[];
  readonly onSaved: (id: string, hasPaid: boolean) => void;
}

export function PayerList({ members, paidIds, onSaved }: PayerListProps): ReactNode {
  const t = useT();
  const stored = useMemo(() => new Set(paidIds), [paidIds]);
  const hasPaid = (id: string) => stored.has(id);
  // Those who had paid when the filter went on. A row that is ticked after that does not leave from under the thumb.
  const [hidden, setHidden] = useState<ReadonlySet<string>>();
  const people = useMemo(() => {
    const { compare } = new Intl.Collator();
    return numberNamesakes(members)
      .map((member) => ({ id: member.id, name: member.nickname, fullName: fullName(member) }))
      .sort((a, b) => compare(a.fullName, b.fullName));
  }, [members]);
  const search = useNameSearch(people);
  const list = useLongList(
    search.found.filter(({ id }) => !hidden?.has(id)),
    PAGE_SIZE,
  );
  const paid = people.map(({ id }) => id).filter(hasPaid);

  return (
    <>
      <TitleRow>
        <strong aria-live="polite">{t("payments.count", { paid: paid.length, all: people.length })}</strong>
        <Checkbox
          label={t("payments.onlyUnpaid")}
          checked={hidden !== undefined}
          onChange={(isOn) => setHidden(isOn ? new Set(paid) : undefined)}
        />
      </TitleRow>
      <NameSearchField search={search} />
      <ul className={styles.payers} aria-label={t("payments.who")}>
        {list.visible.map(({ id, fullName: name }) => (
          <Payer
            key={id}
            id={id}
            name={name}
            hasPaid={hasPaid(id)}
            onSaved={(isPaid) => onSaved(id, isPaid)}
          />
        ))}
      </ul>
      <ShowMore list={list} />
    </>
  );
}

interface PayerProps {
  readonly id: string;
  readonly name: string;
  readonly hasPaid: boolean;
  readonly onSaved: (hasPaid: boolean) => void;
}

function Payer({ id, name, hasPaid, onSaved }: PayerProps): ReactNode {
  const t = useT();
  const host = useHost();
  const tick = useSavedTick(hasPaid, async (isPaid) => {
    await changePayments(host, { paid: { [id]: isPaid } });
    onSaved(isPaid);
  });
  return (
    <li>
      <Checkbox label={name} {...tick.box} />
      <ErrorCallout what={t("payments.failed")} error={tick.error} />
    </li>
  );
}
