import { REMOTE_PATHS } from "@quiniela/site";

const EVERYONE = "todos";
const MATCH = "partido";

/** What an address below the remote's page asks for. With no jornada, it is the one that matters now. */
export interface Place {
  readonly jornadaId?: string;
  readonly matchId?: string;
  readonly isEveryone: boolean;
}

export function placeAt(path: string): Place {
  const [, jornadaId, view, matchId] = path.slice(REMOTE_PATHS.jornadas.length).split("/");
  return {
    jornadaId: jornadaId || undefined,
    matchId: view === MATCH ? matchId : undefined,
    isEveryone: view === EVERYONE,
  };
}

export function jornadaPath(jornadaId: string): string {
  return `${REMOTE_PATHS.jornadas}/${jornadaId}`;
}

export function everyonePath(jornadaId: string): string {
  return `${jornadaPath(jornadaId)}/${EVERYONE}`;
}

export function matchPath(jornadaId: string, matchId: string): string {
  return `${jornadaPath(jornadaId)}/${MATCH}/${matchId}`;
}
