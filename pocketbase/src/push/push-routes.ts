import type { PushAddress, PushChoices } from "@quiniela/api";
import { pushServiceOf } from "@quiniela/api/internal";
import { type Account, isObject, Refusal } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { dropDevice, isSubscribed, storeSubscription } from "../stored/push-subscriptions";
import { pushKeysOf } from "./push-keys";
import { skipEarlierResults } from "./send-results";

/** In base64url: an uncompressed point of 65 bytes, and a secret of 16. */
const P256DH = /^B[\w-]{86}=?$/;
const AUTH = /^[\w-]{22}(==)?$/;

export function getPushKey(event: RequestEvent): void {
  replyJson(event, { publicKey: pushKeysOf(event.app).publicKey });
}

/** Stores one of the caller's devices, with what it wants to be told. */
export function subscribe(event: RequestEvent, { id }: Account): void {
  const sent = readBody(event);
  const [address, choices] = [parseAddress(sent), parseChoices(sent)];
  inTransaction(event.app, (tx) => {
    if (choices.wantsResults && !isSubscribed(tx, id, "wantsResults")) skipEarlierResults(tx, id);
    storeSubscription(tx, id, address, choices);
  });
  event.noContent(204);
}

/** Needs no sign-in, since a device asks as it logs out. Only that device knows its address. */
export function unsubscribe(event: RequestEvent): void {
  const { endpoint } = readBody(event);
  if (typeof endpoint !== "string") throw new Refusal("invalid_body", { field: "endpoint" });
  inTransaction(event.app, (tx) => dropDevice(tx, endpoint));
  event.noContent(204);
}

function parseAddress({ endpoint, keys }: Record<string, unknown>): PushAddress {
  if (typeof endpoint !== "string") throw new Refusal("invalid_body", { field: "endpoint" });
  if (!pushServiceOf(endpoint, $os.getenv("QUINIELA_PUSH_SERVICE")))
    throw new Refusal("unknown_push_service");
  const { p256dh, auth } = isObject(keys) ? keys : ({} as Record<string, unknown>);
  if (typeof p256dh !== "string" || typeof auth !== "string" || !P256DH.test(p256dh) || !AUTH.test(auth)) {
    throw new Refusal("invalid_body", { field: "keys" });
  }
  return { endpoint, keys: { p256dh, auth } };
}

function parseChoices({ wantsMissing, wantsResults }: Record<string, unknown>): PushChoices {
  if (typeof wantsMissing !== "boolean") throw new Refusal("invalid_body", { field: "wantsMissing" });
  if (typeof wantsResults !== "boolean") throw new Refusal("invalid_body", { field: "wantsResults" });
  return { wantsMissing, wantsResults };
}
