import { isRedone, redoRequest } from "../platform/redo-request";
import { closeDueJornadas, lastClosing } from "./close-due-jornadas";

/** Far longer than a query takes. */
const OVERLAP_MS = 10_000;

/**
 * Keeps a list or a view from showing a jornada open past its deadline. PocketBase has already run the
 * query by now, so it is run again if this request, or one beside it, has just closed a jornada.
 */
export function readAfterClosing(event: HookEvent): void {
  closeDueJornadas(event.app);
  const mayBeStale = Date.now() - lastClosing(event.app) < OVERLAP_MS;
  if (mayBeStale && !isRedone(event.requestEvent)) redoRequest(event.requestEvent);
  else event.next();
}
