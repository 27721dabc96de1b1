/** The reply of `GET /api/quiniela/reminders`. */
export interface ReminderSettings {
  /** The member's private calendar feed, once they have asked for one. */
  readonly calendarUrl: string | null;
  /** Whether the server can send mail at all. */
  readonly hasMail: boolean;
  readonly wantsMail: boolean;
}

export const PUSH_PATH = "/api/quiniela/push";
export const DELIVERY_PATH = "/api/quiniela/delivery";

/** Where a device takes its pushes, as the browser's `PushSubscription` writes it in JSON. */
export interface PushAddress {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

/** What a member wants to be told on one device. */
export interface PushChoices {
  readonly wantsMissing: boolean;
  readonly wantsResults: boolean;
}

/** What a push holds for the service worker. */
export interface PushNotice {
  readonly title: string;
  readonly body: string;
  /** The page that it opens. */
  readonly path: string;
}

/** The ways in which the pool reaches a member. */
export type Way = "mail" | "push";

export interface DeliveryFailure {
  /**
   * - `no_address`: the member has no email address, or no device.
   * - `gone`: that mailbox or device does not exist.
   * - `busy`: it cannot take one now.
   * - `unreachable`: the service did not answer, or not in time.
   * - `refused`: the service turned down the sender or the message.
   * - `login`, `insecure`: the mail server turned down the password, or no trusted encryption could be agreed.
   */
  readonly reason: "no_address" | "gone" | "busy" | "unreachable" | "refused" | "login" | "insecure";
  /** The service's or the network's own words, for the operator. */
  readonly detail?: string;
}

/** The reply of `GET /api/quiniela/delivery`. */
export interface DeliveryReply {
  readonly hasMail: boolean;
  /** Each way's latest, until a test of it succeeds. */
  readonly failures: Readonly<Partial<Record<Way, DeliveryFailure & { readonly at: string }>>>;
  /** The players whom neither way would tell of missing predictions. */
  readonly unreachableIds: readonly string[];
}

/** The reply of `POST /api/quiniela/delivery/test`. */
export interface DeliveryTest {
  readonly failure?: DeliveryFailure;
}
