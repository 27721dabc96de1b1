import { OLDEST_SAVE_FILE } from "@quiniela/api/internal";
import { doorHeader } from "./door-header";

/** When a request's whole body had arrived. A save is judged by this, however long it then waited. */
export function arrivalOf({ request }: RequestEvent): number {
  return Number(request.header.get(doorHeader("arrival"))) || Date.now();
}

/** The instant up to which every save has been handled. A lock is stored by this clock and no other. */
export function lockingTime(_app: App): number {
  // In this order: a save that the file does not show yet will be given a later arrival than `now`.
  const now = Date.now();
  const oldest = toString($os.readFile($filepath.join($os.getenv("QUINIELA_DATA"), OLDEST_SAVE_FILE)));
  return Math.min(now, Number(oldest) || now);
}
