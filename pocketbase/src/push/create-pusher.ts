import type { DeliveryFailure, PushChoices, PushNotice } from "@quiniela/api";
import { deliver, reportFailure } from "../delivery/deliver";
import { linkTo } from "../platform/links";
import { inTransaction } from "../platform/transaction";
import { type Device, devicesOf, dropDevice, restDevice } from "../stored/push-subscriptions";
import { pushKeysOf } from "./push-keys";

/** After a refusal that names no time. */
const REST_MS = 15 * 60_000;

export interface Push extends PushNotice {
  /** When it stops being of use, in milliseconds. */
  readonly expires: number;
}

/** Sends to a member's devices, or to those that chose a kind. It has succeeded if any one of them was reached. */
export type Pusher = (
  memberId: string,
  push: Push,
  choice?: keyof PushChoices,
) => DeliveryFailure | undefined;

/** For one run of pushes, in which a service that does not answer is waited for only once. */
export function createPusher(app: App): Pusher {
  const silent = new Map<string | undefined, DeliveryFailure>();

  function pushTo({ restsUntil, ...to }: Device, { expires, ...notice }: Push): DeliveryFailure | undefined {
    const host = to.endpoint.split("/")[2];
    if (silent.has(host)) return silent.get(host);
    if (restsUntil > Date.now()) return { reason: "busy" };
    const { failure, retryAfterMs = REST_MS } = deliver("push", {
      to,
      payload: JSON.stringify(notice),
      seconds: Math.max(0, Math.round((expires - Date.now()) / 1000)),
      keys: pushKeysOf(app),
      poolUrl: linkTo(app, ""),
    });
    if (!failure) return undefined;
    if (failure.reason === "gone") {
      inTransaction(app, (tx) => dropDevice(tx, to.endpoint));
      return failure;
    }
    if (failure.reason === "unreachable") silent.set(host, failure);
    else inTransaction(app, (tx) => restDevice(tx, to.endpoint, Date.now() + retryAfterMs));
    reportFailure(app, "push", "a device", failure);
    return failure;
  }

  return (memberId, push, choice) => {
    const failures = devicesOf(app, memberId, choice).map((device) => pushTo(device, push));
    return failures.includes(undefined) ? undefined : (failures[0] ?? { reason: "no_address" });
  };
}
