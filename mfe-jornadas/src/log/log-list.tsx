import { Button, Card, Empty, ErrorCallout, icons, Stack, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { EntryText } from "./entry-text";
import type { Log } from "./follow-log";
import styles from "./log-list.module.css";
import { useT } from "./texts";

export function LogList({ entries, fetchOlder }: Log): ReactNode {
  const t = useT();
  const older = useAction(async () => fetchOlder?.());
  if (entries.length === 0) return <Empty icon={icons.page}>{t("log.empty")}</Empty>;

  return (
    <Stack>
      <Card isFlush>
        <ol className={styles.entries}>
          {entries.map((entry) => (
            <li key={entry.id}>
              <EntryText entry={entry} />
            </li>
          ))}
        </ol>
      </Card>
      <ErrorCallout what={t("common.loadFailed")} error={older.error} />
      {fetchOlder && (
        <Button variant="quiet" isBusy={older.isPending} onClick={() => older.run()}>
          {t("log.older")}
        </Button>
      )}
    </Stack>
  );
}
