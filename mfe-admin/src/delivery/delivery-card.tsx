import type { DeliveryFailure, DeliveryReply, DeliveryTest, Way } from "@quiniela/api";
import { useFresh, useHost } from "@quiniela/host";
import {
  Button,
  Callout,
  Card,
  ErrorCallout,
  Loaded,
  Note,
  Stack,
  useAction,
  useFormats,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { fetchDelivery, testDelivery } from "../commands/delivery";
import { useT } from "../texts";
import styles from "./delivery-card.module.css";

/** Whether the pool's reminders get through, with a test of each way. */
export function DeliveryCard(): ReactNode {
  const t = useT();
  const host = useHost();
  const [fetched] = useFresh(() => fetchDelivery(host), "");
  return (
    <Card>
      <h3>{t("delivery.title")}</h3>
      <Note>{t("delivery.hint")}</Note>
      <Loaded from={fetched}>
        {({ hasMail, failures }) => (
          <>
            <WayTest way="push" last={failures.push} />
            {hasMail ? <WayTest way="mail" last={failures.mail} /> : <Note>{t("delivery.noMail")}</Note>}
          </>
        )}
      </Loaded>
    </Card>
  );
}

function WayTest({
  way,
  last,
}: {
  readonly way: Way;
  readonly last: DeliveryReply["failures"][Way];
}): ReactNode {
  const t = useT();
  const host = useHost();
  const { shortDate } = useFormats();
  const [test, setTest] = useState<DeliveryTest>();
  const testing = useAction(async () => {
    setTest(undefined);
    setTest(await testDelivery(host, way));
  });

  const explain = ({ reason, detail }: DeliveryFailure) => (
    <>
      {t(
        reason === "login" || reason === "insecure" ? `delivery.mail.${reason}` : `delivery.${way}.${reason}`,
      )}
      {detail && <samp className={styles.detail}>{detail}</samp>}
    </>
  );

  return (
    <Stack className={styles.way}>
      <Button isBusy={testing.isPending} onClick={() => testing.run()}>
        {t(`delivery.${way}.test`)}
      </Button>
      <output>
        {testing.isPending && t("delivery.sending")}
        {test && !test.failure && t(`delivery.${way}.sent`)}
      </output>
      {test?.failure && <Callout tone="error">{explain(test.failure)}</Callout>}
      {last && !test && !testing.isPending && (
        <Callout tone="warning">
          {t("delivery.lastFailure", { date: shortDate(last.at) })} {explain(last)}
        </Callout>
      )}
      <ErrorCallout error={testing.error} />
    </Stack>
  );
}
