import type { RouteTerms } from "@quiniela/api/internal";
import { answerErrors } from "./answer-errors";

export interface Route extends RouteTerms {
  readonly handle: (event: RequestEvent) => void;
  readonly isGzipped?: boolean;
}

export const API = "/api/quiniela";
export const JORNADA = `${API}/jornadas/{id}`;
export const QUESTION = `${API}/questions/{id}`;
export const KB = 1024;

/** Where the server's store has the JSON of the routes that callers reach. */
export const ROUTE_TERMS = "quiniela.routeTerms";

interface Hook {
  readonly on: keyof HookEvents;
  readonly collections: readonly string[];
  readonly handle: (event: never) => void;
}

export function hook<Name extends keyof HookEvents>(
  on: Name,
  collections: readonly string[],
  handle: (event: HookEvents[Name]) => void,
): Hook {
  return { on, collections, handle };
}

/** What a bundle offers `main.pb.ts`, which binds each route and hook by its position. */
export interface Handlers {
  readonly routes: readonly Route[];
  readonly hooks: readonly Hook[];
  runRoute(index: number, event: RequestEvent): void;
  runHook(index: number, event: never): void;
}

export function handlersOf(routes: readonly Route[], hooks: readonly Hook[]): Handlers {
  return {
    routes,
    hooks,
    runRoute: (index, event) => answerErrors(() => routes[index]?.handle(event)),
    runHook: (index, event) => answerErrors(() => hooks[index]?.handle(event)),
  };
}
