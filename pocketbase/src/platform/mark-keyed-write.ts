import type { KeyedWrite } from "@quiniela/api/internal";
import { doorHeader } from "./door-header";
import { execute } from "./sql";

const MARK = `
  REPLACE INTO keyed_writes (name, twin, request, owner, at)
  VALUES ({:name}, {:twin}, {:request}, {:owner}, {:at})`;

/** What the door said of the request in hand. A runtime serves one request at a time. */
let inHand = "";

/** Handles a request that may have an `Idempotency-Key`. */
export function withKeyOf({ header }: HttpRequest, handle: () => void): void {
  inHand = header.get(doorHeader("keyed"));
  try {
    handle();
  } finally {
    inHand = "";
  }
}

/** Stores the key of the request in hand, if it has one, so that key and effect are committed together or not at all. */
export function markKeyedWrite(tx: App): void {
  if (inHand) execute(tx, MARK, { ...(JSON.parse(inHand) as KeyedWrite), at: Date.now() });
}
