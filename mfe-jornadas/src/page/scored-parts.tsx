import { Link, Tabs, useGradualCount } from "@quiniela/ui";
import type { ComponentProps, ReactNode } from "react";
import { everyonePath, jornadaPath, matchPath } from "../paths";
import { MatchRow } from "../scored/match-row";
import { scoredView } from "../scored/scored-view";
import { useT } from "../scored/texts";
import styles from "./jornada-view.module.css";

export { Everyone } from "../everyone/everyone";
export { Outlook } from "../night/outlook";
export { MyStanding } from "../standing/my-standing";

const ROWS_A_FRAME = 2;

/** Played matches are drawn a few a frame, each into the room kept for it. */
export const LinkedRow = scoredView(function LinkedRow(props: ComponentProps<typeof MatchRow>): ReactNode {
  const { jornada, match } = props;
  const line = jornada.matches.indexOf(match) + 1;
  const drawn = useGradualCount(line, ROWS_A_FRAME);
  if (match.result && drawn < line) return <div className={styles.named} />;
  return (
    <Link href={matchPath(jornada.id, match.id)}>
      <MatchRow {...props} />
    </Link>
  );
});

export const Views = scoredView(function Views({
  id,
  current,
}: {
  readonly id: string;
  readonly current: string;
}): ReactNode {
  const t = useT();
  const tabs = [
    { href: jornadaPath(id), label: t("tabs.matches") },
    { href: everyonePath(id), label: t("tabs.everyone") },
  ];
  return <Tabs label={t("tabs.label")} tabs={tabs} current={current} />;
});
