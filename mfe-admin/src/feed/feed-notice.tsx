import { useFetched, useHost, useNow, useSeason } from "@quiniela/host";
import type { Reading } from "@quiniela/importers/portable";
import { REMOTE_PATHS } from "@quiniela/site";
import { Callout, Link } from "@quiniela/ui";
import type { ReactNode } from "react";
import { fetchFeed } from "../commands/feed";
import { useImportTarget } from "../import/use-import-target";
import { useT } from "../texts";
import { waitingIn } from "./waiting-in";

const REFRESH_MS = 60_000;

/** Tells an admin, away from the import's section, that automatic results need them. Otherwise it draws nothing. */
export default function FeedNotice(): ReactNode {
  const t = useT();
  const host = useHost();
  const feed = useFetched(() => fetchFeed(host), [useSeason().id, useNow(REFRESH_MS)].join());
  if (feed.status !== "ready") return null;
  const { failure, reading } = feed.value;
  if (failure) return <Notice>{t("feed.noticeFailed")}</Notice>;
  return reading && <WaitingNotice reading={reading} />;
}

function WaitingNotice({ reading }: { readonly reading: Reading }): ReactNode {
  const t = useT();
  const { target } = useImportTarget();
  if (target.status !== "ready") return null;
  // Matches that are left out raise no notice: one removed on purpose would raise it all season.
  const { isOtherSeason, doubts, names } = waitingIn(reading, target.value);
  if (isOtherSeason) return <Notice>{t("feed.otherSeason")}</Notice>;
  if (doubts.length > 0) return <Notice>{t("feed.noticeScores", { count: doubts.length })}</Notice>;
  return names > 0 && <Notice>{t("feed.names", { count: names })}</Notice>;
}

function Notice({ children }: { readonly children: string }): ReactNode {
  const t = useT();
  return (
    <Callout tone="warning">
      {children} <Link href={`${REMOTE_PATHS.admin}/import`}>{t("feed.title")}</Link>
    </Callout>
  );
}
