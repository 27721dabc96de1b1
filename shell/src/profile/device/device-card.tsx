import type { DeviceCode } from "@quiniela/api";
import { LIMITS } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import {
  Button,
  Card,
  ErrorCallout,
  FormActions,
  Note,
  QrCode,
  reachableLink,
  Stack,
  useAction,
  useFormats,
} from "@quiniela/ui";
import { type ReactNode, useEffect, useState } from "react";
import { useT } from "../texts";
import styles from "./device-card.module.css";

/** Shows a code that signs another device in, for as long as it lasts. */
export function DeviceCard(): ReactNode {
  const t = useT();
  const { server } = useHost();
  const { time } = useFormats();
  const [made, setMade] = useState<DeviceCode>();
  const making = useAction(async () =>
    setMade(await server.call("/api/quiniela/device/code", { method: "POST" })),
  );

  useEffect(() => {
    const timer = made && setTimeout(() => setMade(undefined), LIMITS.deviceCodeMinutes * 60_000);
    return () => clearTimeout(timer);
  }, [made]);

  return (
    <Card>
      <h2>{t("device.title")}</h2>
      <p>{t("device.explanation")}</p>
      <div aria-live="polite">
        {made && (
          <Stack>
            <QrCode url={reachableLink(made.url)} label={t("device.qr")} />
            <p className={styles.code} translate="no">
              {made.code.slice(0, 4)} {made.code.slice(4)}
            </p>
            <Note>{t("device.how", { time: time(made.expires) })}</Note>
          </Stack>
        )}
      </div>
      <ErrorCallout error={making.error} />
      <FormActions>
        <Button isBusy={making.isPending} onClick={() => making.run()}>
          {t(made ? "device.again" : "device.make")}
        </Button>
      </FormActions>
    </Card>
  );
}
