import { Button, Card, Stack, TitleRow } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../../texts";
import styles from "../import.module.css";
import type { Reader } from "./use-reader";

/** How far a reader has come, and the one button that stops it or starts it again. */
export function ReadingProgress({
  reader: { progress, isCancelled, setCancelled },
}: {
  readonly reader: Pick<Reader, "progress" | "isCancelled" | "setCancelled">;
}): ReactNode {
  const t = useT();
  return (
    <Card>
      <Stack>
        <TitleRow>
          <output>{t(isCancelled ? "reading.cancelled" : "reading.busy")}</output>
          <Button onClick={() => setCancelled(!isCancelled)}>
            {t(isCancelled ? "reading.again" : "common.cancel")}
          </Button>
        </TitleRow>
        {!isCancelled && (
          <progress className={styles.progress} aria-label={t("reading.busy")} value={progress} />
        )}
      </Stack>
    </Card>
  );
}
