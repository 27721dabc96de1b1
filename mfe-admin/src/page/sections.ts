import { REMOTE_PATHS } from "@quiniela/site";
import type { MessageKey } from "@quiniela/ui";
import { onDemand } from "@quiniela/ui";
import type { ComponentType } from "react";
import type en from "./locales/en";

export interface Section {
  /** Its address below the admin page's. It also gets every address below its own. */
  readonly slug: string;
  readonly label: Extract<MessageKey<typeof en>, `section.${string}`>;
  readonly View: ComponentType;
  /** It has a title of its own, and is drawn without the page's links. */
  readonly isWholePage?: boolean;
}

export function pathOf({ slug }: Section): string {
  return `${REMOTE_PATHS.admin}/${slug}`;
}

/** The admin page's sections, in the order of their links. The first is also the page's front. */
export const SECTIONS: readonly [Section, ...Section[]] = [
  { slug: "now", label: "section.now", View: onDemand(() => import("../now/now-section")) },
  {
    slug: "jornadas",
    label: "section.jornadas",
    View: onDemand(() => import("../jornadas/jornadas-section")),
  },
  { slug: "members", label: "section.members", View: onDemand(() => import("../members/members-section")) },
  { slug: "import", label: "section.import", View: onDemand(() => import("../sources/import-section")) },
  { slug: "teams", label: "section.teams", View: onDemand(() => import("../teams/teams-section")) },
  {
    slug: "questions",
    label: "section.questions",
    View: onDemand(() => import("../questions/questions-section")),
  },
  { slug: "season", label: "section.season", View: onDemand(() => import("../season/season-section")) },
  { slug: "pool", label: "section.pool", View: onDemand(() => import("../identity/pool-section")) },
  { slug: "widget", label: "section.widget", View: onDemand(() => import("../widget/widget-section")) },
  { slug: "scoring", label: "section.scoring", View: onDemand(() => import("../scoring/scoring-section")) },
  { slug: "data", label: "section.data", View: onDemand(() => import("../data/data-section")) },
  { slug: "log", label: "section.log", View: onDemand(() => import("../log/log-section")) },
  {
    slug: "start",
    label: "section.start",
    View: onDemand(() => import("../first-run/first-run")),
    isWholePage: true,
  },
];
