import type { FeedRequest, FeedStatus } from "@quiniela/feed";
import { Button, Card, ErrorCallout, FormActions, Note, useAction, useFormats } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { FeedDialog } from "./feed-dialog";

interface FeedPanelProps {
  readonly status: FeedStatus;
  readonly now: number;
  readonly onConnect: (request: FeedRequest) => Promise<void>;
  readonly onSync: () => Promise<void>;
  readonly onDisconnect: () => Promise<void>;
}

/** Whether the season follows football-data.org, and how the last sync went. */
export function FeedPanel({ onSync, ...settings }: FeedPanelProps): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const [isEditing, setEditing] = useState(false);
  const sync = useAction(onSync);
  const { hasToken, source, syncedAt, nextAt, failure } = settings.status;

  return (
    <Card>
      <h3>{t("feed.title")}</h3>
      {source ? (
        <div>
          <p>{t("feed.following", source)}</p>
          <Note aria-live="polite">
            {syncedAt ? t("feed.syncedAt", { when: shortDate(syncedAt) }) : t("feed.neverSynced")}
          </Note>
          {nextAt && <Note>{t("feed.nextAt", { when: shortDate(nextAt) })}</Note>}
        </div>
      ) : (
        <Note>{t(hasToken ? "feed.newSeason" : "feed.why")}</Note>
      )}
      <Note>{t("feed.delayed")}</Note>
      <ErrorCallout what={t("feed.lastFailed")} error={failure} />
      <ErrorCallout error={sync.error} />
      <FormActions>
        <Button onClick={() => setEditing(true)}>{t(source ? "feed.settings" : "feed.setUp")}</Button>
        {source && (
          <Button variant="primary" isBusy={sync.isPending} onClick={() => sync.run()}>
            {t("feed.syncNow")}
          </Button>
        )}
      </FormActions>
      {syncedAt && <Note>{t("feed.credit")}</Note>}
      {isEditing && <FeedDialog {...settings} onClose={() => setEditing(false)} />}
    </Card>
  );
}
