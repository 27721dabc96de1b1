import type { Language } from "@quiniela/domain";
import { isWithin, REMOTE_PATHS } from "./addresses";

/** By key: the address of each remote's `mf-manifest.json`. */
export type RemoteRegistry = Readonly<Record<string, string>>;

/** A remote's place in the portal, be it built in or added by `remotes.json`. */
export interface RemotePage {
  readonly key: string;
  /** Its page fills this address and every one below. */
  readonly path: string;
  readonly labels: Readonly<Record<Language, string>>;
  /** An SVG path on a 24-unit grid. */
  readonly icon: string;
  /** Nobody else sees its link or fetches it. */
  readonly adminOnly?: boolean;
  /** The shell offers the finished seasons above its page, and hands it the one chosen. */
  readonly pastSeasons?: boolean;
}

export const BUILT_IN_PAGES: readonly RemotePage[] = [
  {
    key: "jornadas",
    path: REMOTE_PATHS.jornadas,
    labels: { ca: "Jornades", es: "Jornadas", en: "Matchdays" },
    icon: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  },
  {
    key: "standings",
    path: REMOTE_PATHS.standings,
    labels: { ca: "Classificació", es: "Clasificación", en: "Standings" },
    icon: "M7.5 4h9v5a4.5 4.5 0 01-9 0zM7.5 6H4c0 3 1.5 4.5 3.7 4.7M16.5 6H20c0 3-1.5 4.5-3.7 4.7M12 13.5V20M8.5 20h7",
    pastSeasons: true,
  },
  {
    key: "charts",
    path: REMOTE_PATHS.charts,
    labels: { ca: "Gràfic", es: "Gráfico", en: "Chart" },
    icon: "M4 4v16h16M8 15l3.5-5 3.5 3 4.5-6.5",
    pastSeasons: true,
  },
  {
    key: "admin",
    path: REMOTE_PATHS.admin,
    labels: { ca: "Administració", es: "Administración", en: "Admin" },
    icon: "M4 7h9M17 7h3M15 4.5v5M4 17h3M11 17h9M9 14.5v5",
    adminOnly: true,
  },
];

/** The remote whose page fills an address. The root leads to the jornadas. */
export function remoteAt<Page extends RemotePage>(pages: readonly Page[], path: string): Page | undefined {
  return pages.find((page) => isWithin(path === "/" ? REMOTE_PATHS.jornadas : path, page.path));
}
