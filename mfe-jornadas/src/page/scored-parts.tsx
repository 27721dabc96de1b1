import { Link, Tabs } from "@quiniela/ui";
import type { ComponentProps, ReactNode } from "react";
import { everyonePath, jornadaPath, matchPath } from "../paths";
import { MatchRow } from "../scored/match-row";
import { scoredView } from "../scored/scored-view";
import { useT } from "../scored/texts";

export { Everyone } from "../everyone/everyone";
export { Outlook } from "../night/outlook";
export { MyStanding } from "../standing/my-standing";

export const LinkedRow = scoredView(function LinkedRow(props: ComponentProps<typeof MatchRow>): ReactNode {
  return (
    <Link href={matchPath(props.jornada.id, props.match.id)}>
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
