import { allLoaded, useFresh, useHost, useSeason, useStore } from "@quiniela/host";
import { Card, Checkbox, ErrorCallout, Note, useSavedTick } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { changePayments, fetchPayments } from "../commands/identity";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { PayerList } from "./payer-list";

export function PaymentsCard(): ReactNode {
  const t = useT();
  const host = useHost();
  const seasonId = useSeason().id;
  const isTracked = useStore(host.pool.hasPaid) !== undefined;
  const track = useSavedTick(isTracked, (isOn) => changePayments(host, { isTracked: isOn }));
  return (
    <Card>
      <h3>{t("payments.title")}</h3>
      <div>
        <Checkbox label={t("payments.track")} {...track.box} />
        <Note>{t("payments.hint")}</Note>
      </div>
      <ErrorCallout what={t("payments.failed")} error={track.error} />
      {isTracked && <Payers key={seasonId} />}
    </Card>
  );
}

function Payers(): ReactNode {
  const host = useHost();
  const members = useStore(host.pool.members);
  const [payments, amend] = useFresh(() => fetchPayments(host), undefined);
  const loaded = useMemo(() => allLoaded([members, payments]), [members, payments]);

  // Ticks are saved side by side, so the list that one's reply holds may lack another.
  function show(id: string, hasPaid: boolean): void {
    amend((last) => ({
      ...last,
      paidIds: last.paidIds.filter((other) => other !== id).concat(hasPaid ? id : []),
    }));
  }

  return (
    <LastLoaded from={loaded}>
      {([all, { paidIds }]) => <PayerList members={all} paidIds={paidIds} onSaved={show} />}
    </LastLoaded>
  );
}
