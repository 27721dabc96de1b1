import { type Account, isLanguage, type Language, normalizeEmail } from "@quiniela/domain";
import { createStore, type Store } from "@quiniela/remote-contract";
import { isTokenExpired, type RecordAuthResponse } from "pocketbase";
import { CallError } from "./call-error";
import type { Sdk } from "./sdk";
import { type Call, send } from "./send";
import { type KeyStorage, sendOnce } from "./send-once";

const USERS = "/api/collections/users";

/** A token with less than this left is renewed on opening the replica. */
const RENEW_WITHIN_SECONDS = 300 * 24 * 3600;

export type Profile = Pick<Account, "firstName" | "lastName" | "nickname" | "language">;

export interface Credentials {
  readonly email: string;
  readonly password: string;
}

export interface Auth {
  /** Who is signed in on this device. It follows the device's other tabs too. */
  readonly memberId: Store<string | undefined>;
  /** Changes with the token, and is no secret. Empty while nobody is signed in. */
  readonly signInId: Store<string>;
  /** The member's language at their last sign-in, known before the server answers. */
  readonly lastLanguage: () => Language | undefined;
  /** The token that the server stopped accepting, if that is why nobody is signed in. */
  readonly rejectedToken: () => string | undefined;
  /** Calls the server, and signs out if it no longer accepts the token. */
  readonly call: Call;
  readonly signIn: (credentials: Credentials) => Promise<void>;
  /** Signs in by a route that replies `{ token, record }`, and that may end the present sign-in as it does. */
  readonly enter: (path: string, body: object) => Promise<void>;
  /** Signs in by the browser's cookie, if it has a good one. */
  readonly resume: () => Promise<void>;
  readonly register: (member: Profile & Credentials & { readonly invitation?: string }) => Promise<void>;
  readonly signOut: () => void;
  readonly renew: () => Promise<void>;
  readonly updateProfile: (profile: Profile) => Promise<void>;
  /** Signs every other device out, and keeps this one in. */
  readonly changePassword: (current: Credentials, password: string) => Promise<void>;
  /** The token then opens nothing, so sign out next. */
  readonly deleteAccount: () => Promise<void>;
}

export function createAuth(pb: Sdk, storage: KeyStorage): Auth {
  const { authStore } = pb;
  const memberId = createStore(authStore.record?.id);
  const signInId = createStore(authStore.token.slice(-8));
  let rejectedToken: string | undefined;
  authStore.onChange((token, record) => {
    if (token) rejectedToken = undefined;
    memberId.set(record?.id);
    signInId.set(token.slice(-8));
  });
  const request = sendOnce((path, options) => send(pb, path, options), storage);
  let isReplacingToken = false;

  async function call<Reply>(...[path, options]: Parameters<Call>): Promise<Reply> {
    const { token } = authStore;
    try {
      return await request<Reply>(path, options);
    } catch (error) {
      const isRejected = error instanceof CallError && error.code === "unauthenticated";
      if (isRejected && token === authStore.token && !isReplacingToken) {
        rejectedToken ||= token;
        authStore.clear();
      }
      throw error;
    }
  }

  async function enter(path: string, body: object): Promise<void> {
    const { token, record } = await request<RecordAuthResponse>(path, { method: "POST", body });
    authStore.save(token, record);
  }

  const signIn = ({ email, password }: Credentials) =>
    enter(`${USERS}/auth-with-password`, { identity: normalizeEmail(email), password });

  /** The old token is refused before the new one arrives, and that must not sign this device out. */
  async function replacingToken(work: () => Promise<void>): Promise<void> {
    isReplacingToken = true;
    try {
      await work();
    } finally {
      isReplacingToken = false;
    }
  }

  const update = (body: object) =>
    call<RecordAuthResponse["record"]>(`${USERS}/records/${memberId.get()}`, { method: "PATCH", body });

  return {
    memberId,
    signInId,
    lastLanguage: () => [authStore.record?.language].find(isLanguage),
    rejectedToken: () => rejectedToken,
    call,
    signIn,
    enter: (path, body) => replacingToken(() => enter(path, body)),
    async resume() {
      const { token, record } = await send<Partial<RecordAuthResponse>>(pb, "/api/quiniela/session/renew", {
        method: "POST",
      });
      if (token && !authStore.token) authStore.save(token, record);
    },
    async register(member) {
      const body = { ...member, email: normalizeEmail(member.email), passwordConfirm: member.password };
      await request(`${USERS}/records`, { method: "POST", body });
      await signIn(member);
    },
    signOut: () => authStore.clear(),
    async renew() {
      const { token } = authStore;
      if (!isTokenExpired(token, RENEW_WITHIN_SECONDS)) return;
      const renewed = await call<RecordAuthResponse>(`${USERS}/auth-refresh`, { method: "POST" });
      // Signing out in the meantime must not be undone.
      if (token === authStore.token) authStore.save(renewed.token, renewed.record);
    },
    async updateProfile(profile) {
      const record = await update(profile);
      if (record.id === memberId.get()) authStore.save(authStore.token, record);
    },
    deleteAccount: () => replacingToken(() => call("/api/quiniela/account", { method: "DELETE" })),
    changePassword: (current, password) =>
      replacingToken(async () => {
        await update({ oldPassword: current.password, password, passwordConfirm: password });
        // The password has changed whatever becomes of this. Without it, the next call ends the sign-in and says why.
        await signIn({ email: current.email, password }).catch(() => undefined);
      }),
  };
}
