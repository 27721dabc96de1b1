import { allLoaded, useFetched, useHost, useSeason, useStore } from "@quiniela/host";
import { Card, Checkbox, ErrorCallout, Note, useAction } from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { changePayments, fetchPayments } from "../commands/identity";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { PayerList } from "./payer-list";

export function PaymentsCard(): ReactNode {
  const t = useT();
  const host = useHost();
  const seasonId = useSeason().id;
  const isTracked = useStore(host.pool.hasPaid) !== undefined;
  const [wanted, setWanted] = useState(isTracked);
  const track = useAction((isOn: boolean) => {
    setWanted(isOn);
    return changePayments(host, { isTracked: isOn });
  });
  return (
    <Card>
      <h3>{t("payments.title")}</h3>
      <div>
        <Checkbox
          label={t("payments.track")}
          checked={track.isPending ? wanted : isTracked}
          onChange={track.run}
        />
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
  const payments = useFetched(() => fetchPayments(host), undefined);
  const loaded = useMemo(() => allLoaded([members, payments]), [members, payments]);
  return (
    <LastLoaded from={loaded}>
      {([all, { paidIds }]) => <PayerList members={all} paidIds={paidIds} />}
    </LastLoaded>
  );
}
