import { REMOTE_KEYS, REMOTE_PATHS, type RemoteKey } from "@quiniela/domain";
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

export const ADMIN_PAGE = { path: REMOTE_PATHS.admin, label: "nav.admin", icon: icons.sliders } as const;

export function isWithin(path: string, page: string): boolean {
  return path === page || path.startsWith(`${page}/`);
}

/** The remote whose page fills an address. */
export function remoteAt(path: string): RemoteKey | undefined {
  return REMOTE_KEYS.find((key) => isWithin(path === "/" ? HOME : path, REMOTE_PATHS[key]));
}
