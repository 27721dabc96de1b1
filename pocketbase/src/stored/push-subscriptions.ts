import type { PushAddress, PushChoices } from "@quiniela/api";
import { execute, selectList, selectNumber } from "../platform/sql";

const MOST_DEVICES = 10;

/** PocketBase changes `tokenKey` whenever a member's devices are signed out, which ends their subscriptions too. */
const LIVE =
  "push_subscriptions AS device JOIN users AS owner ON owner.id = memberId AND owner.tokenKey = device.tokenKey";

/** SQL that selects each member with a device that wants a kind of push. */
export const subscribersTo = (choice: keyof PushChoices): string =>
  `SELECT memberId FROM ${LIVE} WHERE ${choice}`;

const STORE = `
  INSERT INTO push_subscriptions (memberId, tokenKey, endpoint, p256dh, auth, wantsMissing, wantsResults, savedAt)
  SELECT id, tokenKey, {:endpoint}, {:p256dh}, {:auth}, {:wantsMissing}, {:wantsResults}, {:now} FROM users WHERE id = {:id}
  ON CONFLICT (endpoint) DO UPDATE SET (memberId, tokenKey, p256dh, auth, wantsMissing, wantsResults, savedAt) = (
    excluded.memberId, excluded.tokenKey, excluded.p256dh, excluded.auth,
    excluded.wantsMissing, excluded.wantsResults, excluded.savedAt)`;

const PRUNE = `
  DELETE FROM push_subscriptions WHERE memberId = {:id} AND endpoint NOT IN (
    SELECT endpoint FROM ${LIVE} WHERE memberId = {:id} ORDER BY savedAt DESC LIMIT ${MOST_DEVICES})`;

const DEVICES = `
  SELECT json_object('endpoint', endpoint, 'keys', json_object('p256dh', p256dh, 'auth', auth), 'restsUntil', restsUntil) AS item
  FROM ${LIVE} WHERE memberId = {:id}`;

export interface Device extends PushAddress {
  /** Nothing is sent to it before this time, in milliseconds. */
  readonly restsUntil: number;
}

/** A device belongs to whoever subscribed on it last. Past the limit, a member loses the one saved longest ago. */
export function storeSubscription(
  tx: App,
  id: string,
  { endpoint, keys }: PushAddress,
  choices: PushChoices,
): void {
  const [wantsMissing, wantsResults] = [Number(choices.wantsMissing), Number(choices.wantsResults)];
  execute(tx, STORE, { id, endpoint, ...keys, wantsMissing, wantsResults, now: Date.now() });
  execute(tx, PRUNE, { id });
}

export function isSubscribed(app: App, id: string, choice: keyof PushChoices): boolean {
  return selectNumber(app, `SELECT {:id} IN (${subscribersTo(choice)})`, { id }) === 1;
}

/** All of a member's, or those that want one kind of push. */
export function devicesOf(app: App, id: string, choice?: keyof PushChoices): Device[] {
  return selectList(app, choice ? `${DEVICES} AND ${choice}` : DEVICES, { id });
}

export function restDevice(tx: App, endpoint: string, until: number): void {
  execute(tx, "UPDATE push_subscriptions SET restsUntil = {:until} WHERE endpoint = {:endpoint}", {
    endpoint,
    until,
  });
}

export function dropDevice(tx: App, endpoint: string): void {
  execute(tx, "DELETE FROM push_subscriptions WHERE endpoint = {:endpoint}", { endpoint });
}
