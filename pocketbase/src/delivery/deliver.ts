import type { DeliveryFailure, Way } from "@quiniela/api";
import type { Delivered, Deliveries } from "@quiniela/api/internal";
import { askCourier } from "../platform/ask-courier";
import { inTransaction } from "../platform/transaction";
import { storeSettings } from "../stored/pool-settings";

/** Sends a mail or a push. It never throws, so that its caller can always undo what it has recorded. */
export function deliver<Name extends Way>(way: Name, order: Deliveries[Name]["order"]): Delivered {
  try {
    return askCourier(way, order);
  } catch {
    return { failure: { reason: "unreachable" } };
  }
}

/** Prints a failure for the operator, and keeps it for the organiser. */
export function reportFailure(app: App, way: Way, recipient: string, failure: DeliveryFailure): void {
  console.error(`A ${way} could not be sent to ${recipient}: ${failure.detail ?? failure.reason}`);
  const kept = { ...failure, at: new Date().toISOString() };
  inTransaction(app, (tx) => storeSettings(tx, { [`${way}Failure`]: kept }));
}
