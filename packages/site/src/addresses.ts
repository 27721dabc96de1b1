/** The remotes that come with the package. */
export const REMOTE_KEYS = ["jornadas", "standings", "charts", "admin"] as const;

export type RemoteKey = (typeof REMOTE_KEYS)[number];

/** The addresses that a built-in remote's page fills, each with everything below it. */
export const REMOTE_PATHS: Readonly<Record<RemoteKey, string>> = {
  jornadas: "/jornadas",
  standings: "/clasificacion",
  charts: "/grafico",
  admin: "/admin",
};

export const RECAP_SEGMENT = "resumen";

/** The page of the bonus questions. */
export const QUESTIONS_PATH = "/jornadas/preguntas";

/** The page of a jornada's recap. */
export function recapPath(jornadaId: string): string {
  return `${REMOTE_PATHS.standings}/${RECAP_SEGMENT}/${jornadaId}`;
}

export function isWithin(path: string, page: string): boolean {
  return path === page || path.startsWith(`${page}/`);
}

/** Where the set-up link leads once it is spent. */
export const FIRST_RUN_PATH = "/admin/start";

/** The pages that the shell draws itself. */
export const SHELL_PATHS = { rules: "/reglas", profile: "/perfil", setup: "/setup" } as const;

/** The pages that a secret link opens. The token follows a `#`, so it reaches no server's log. */
export const LINK_PATHS = {
  join: "/join",
  access: "/access",
  device: "/device",
  /** Where the provider of single sign-on sends a visitor back, with its answer in the query. */
  sso: "/sso",
  stopMail: "/stop-mail",
} as const;
