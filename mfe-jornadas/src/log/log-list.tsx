import {
  Button,
  Card,
  Empty,
  ErrorCallout,
  icons,
  Note,
  Stack,
  useAction,
  useFormats,
  useRulesetName,
} from "@quiniela/ui";
import type { ReactNode } from "react";
import { describeEntry } from "./describe-entry";
import type { Log } from "./follow-log";
import styles from "./log-list.module.css";
import { useT } from "./texts";

export function LogList({ entries, fetchOlder }: Log): ReactNode {
  const t = useT();
  const formats = useFormats();
  const rulesetName = useRulesetName();
  const older = useAction(async () => fetchOlder?.());
  if (entries.length === 0) return <Empty icon={icons.page}>{t("log.empty")}</Empty>;

  return (
    <Stack>
      <Card isFlush>
        <ol className={styles.entries}>
          {entries.map((entry) => {
            const { sentence, details = [] } = describeEntry(entry, t, formats.list, rulesetName);
            return (
              <li key={entry.id}>
                <Note>
                  <time dateTime={entry.at}>{formats.shortDate(entry.at)}</time>
                </Note>
                <p>{sentence}</p>
                {details.map((detail, index) => (
                  <Note key={index}>{detail}</Note>
                ))}
              </li>
            );
          })}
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
