import { REMOTE_PATHS, remoteAt } from "@quiniela/site";
import { icons } from "@quiniela/ui";

export const HOME = REMOTE_PATHS.jornadas;

/** The five views, in the order of their tabs. */
export const TABS = [
  { path: REMOTE_PATHS.jornadas, label: "nav.jornadas", icon: icons.calendar },
  { path: REMOTE_PATHS.standings, label: "nav.standings", icon: icons.trophy },
  { path: REMOTE_PATHS.charts, label: "nav.charts", icon: icons.chart },
  { path: "/reglas", label: "nav.rules", icon: icons.page },
  { path: "/perfil", label: "nav.profile", icon: icons.person },
] as const;

/** The remotes whose pages can show a finished season. */
export const WITH_HISTORY = ["standings", "charts"] as const;

export const ADMIN_PAGE = { path: REMOTE_PATHS.admin, label: "nav.admin", icon: icons.sliders } as const;

/** Where a link to a page leads. From one page with history to another, the chosen season goes along. */
export function linkTo(page: string, path: string, search: string): string {
  const hasHistory = (address: string) => WITH_HISTORY.some((key) => key === remoteAt(address));
  return search && hasHistory(page) && hasHistory(path) ? `${page}?${search}` : page;
}
