import { hasResults, isLive } from "@quiniela/domain";
import { useJornadas } from "@quiniela/host";
import { REMOTE_PATHS } from "@quiniela/site";
import { Tabs } from "@quiniela/ui";
import type { ReactNode } from "react";
import { GROUP_SEGMENT, GROUPS_SEGMENT, JORNADA_SEGMENT, PERIOD_SEGMENT } from "../paths";
import { useT } from "../texts";

const TABS = ["", JORNADA_SEGMENT, PERIOD_SEGMENT, GROUPS_SEGMENT] as const;
const LABELS = {
  "": "tables.season",
  [JORNADA_SEGMENT]: "tables.jornada",
  [PERIOD_SEGMENT]: "tables.period",
  [GROUPS_SEGMENT]: "tables.groups",
} as const;

/** The segment of its address, which is empty for the season's. */
export type TableTab = (typeof TABS)[number];

export function tabAt(path: string): TableTab {
  const [, , segment] = path.split("/");
  return segment === GROUP_SEGMENT ? GROUPS_SEGMENT : (TABS.find((tab) => tab === segment) ?? "");
}

/** The tables on offer. A matchday's and a period's come with the first score, and the groups' with a group. */
export function TableTabs({
  current,
  hasGroups,
}: {
  readonly current: TableTab;
  readonly hasGroups: boolean;
}): ReactNode {
  const t = useT();
  const hasStarted = useJornadas().some((jornada) => hasResults(jornada) || isLive(jornada));
  const tabs = TABS.filter(
    (tab) => !tab || tab === current || (tab === GROUPS_SEGMENT ? hasGroups : hasStarted),
  );
  if (tabs.length === 1) return null;
  return (
    <Tabs
      label={t("tables.label")}
      tabs={tabs.map((tab) => ({ href: pathOf(tab), label: t(LABELS[tab]) }))}
      current={pathOf(current)}
    />
  );
}

function pathOf(tab: TableTab): string {
  return tab ? `${REMOTE_PATHS.standings}/${tab}` : REMOTE_PATHS.standings;
}
