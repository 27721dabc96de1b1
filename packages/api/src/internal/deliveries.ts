import type { DeliveryFailure, PushAddress } from "../reminders";

/** For one mail or push, from connecting to the last reply. A browser waits longer than this for a test's outcome. */
export const DELIVERY_SECONDS = 20;

export interface Mail {
  readonly subject: string;
  /** There is no HTML part, so a name can only ever be text. */
  readonly text: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface OutgoingMail extends Mail {
  readonly to: string;
  /** Its name is the sender's, unless the operator gave one. */
  readonly pool: { readonly name: string; readonly url: string };
}

/** The pair with which a pool signs its pushes (RFC 8292), in base64url. */
export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

export interface OutgoingPush {
  readonly to: PushAddress;
  readonly payload: string;
  /** How long the service keeps it for a device that is off. */
  readonly seconds: number;
  readonly keys: PushKeys;
  readonly poolUrl: string;
}

export interface Delivered {
  readonly failure?: DeliveryFailure;
  /** How long a push service asked to be left alone. */
  readonly retryAfterMs?: number;
}

/** What else the courier does for the server, each at its name below the courier's path, with JSON both ways. */
export interface Deliveries {
  readonly mail: { readonly order: OutgoingMail; readonly reply: Delivered };
  readonly push: { readonly order: OutgoingPush; readonly reply: Delivered };
  readonly pushKeys: { readonly order: null; readonly reply: PushKeys };
}
