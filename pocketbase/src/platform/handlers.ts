import type { RouteTerms } from "@quiniela/api/internal";
import { answerErrors } from "./answer-errors";
import { withKeyOf } from "./mark-keyed-write";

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

/** Each write in a batch meets these too, with the batch's headers. */
const RECORD_WRITES = ["onRecordCreateRequest", "onRecordUpdateRequest", "onRecordDeleteRequest"];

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
    runRoute(index, event) {
      const { method, lane, handle } = routes[index] as Route;
      const run = () => answerErrors(() => handle(event));
      if (method === "GET" || lane === "saves") run();
      else withKeyOf(event.request, run);
    },
    runHook(index, event) {
      const { on, handle } = hooks[index] as Hook;
      const run = () => answerErrors(() => handle(event));
      if (RECORD_WRITES.includes(on)) withKeyOf((event as HookEvent).requestEvent.request, run);
      else run();
    },
  };
}
