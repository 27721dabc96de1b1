import {
  type Account,
  assertPasswordFits,
  isLanguage,
  type Language,
  normalizeEmail,
} from "@quiniela/domain";
import { createStore, type Store } from "@quiniela/remote-contract";
import type PocketBase from "pocketbase";
import { isTokenExpired, type RecordAuthResponse } from "pocketbase";
import { CallError } from "./call-error";
import { type Call, send } from "./send";
import { sendOnce } from "./send-once";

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
  /** The member's language at their last sign-in, known before the server answers. */
  readonly lastLanguage: () => Language | undefined;
  /** Calls the server, and signs out if it no longer accepts the token. */
  readonly call: Call;
  readonly signIn: (credentials: Credentials) => Promise<void>;
  readonly register: (member: Profile & Credentials & { readonly invitation?: string }) => Promise<void>;
  readonly signOut: () => void;
  readonly renew: () => Promise<void>;
  readonly updateProfile: (profile: Profile) => Promise<void>;
  /** Signs every other device out, and keeps this one in. */
  readonly changePassword: (current: Credentials, password: string) => Promise<void>;
}

export function createAuth(pb: PocketBase): Auth {
  const { authStore } = pb;
  const memberId = createStore(authStore.record?.id);
  authStore.onChange((_token, record) => memberId.set(record?.id));
  const request = sendOnce((path, options) => send(pb, path, options));
  let isChangingPassword = false;

  async function call<Reply>(...[path, options]: Parameters<Call>): Promise<Reply> {
    const { token } = authStore;
    try {
      return await request<Reply>(path, options);
    } catch (error) {
      const isRejected = error instanceof CallError && error.code === "unauthenticated";
      if (isRejected && token === authStore.token && !isChangingPassword) authStore.clear();
      throw error;
    }
  }

  async function signIn({ email, password }: Credentials): Promise<void> {
    const body = { identity: normalizeEmail(email), password };
    const { token, record } = await request<RecordAuthResponse>(`${USERS}/auth-with-password`, {
      method: "POST",
      body,
    });
    authStore.save(token, record);
  }

  const update = (body: object) =>
    call<RecordAuthResponse["record"]>(`${USERS}/records/${memberId.get()}`, { method: "PATCH", body });

  return {
    memberId,
    lastLanguage: () => [authStore.record?.language].find(isLanguage),
    call,
    signIn,
    async register(member) {
      // The server refuses this too, but before any hook can name the cause.
      assertPasswordFits(member.password);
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
    async changePassword(current, password) {
      isChangingPassword = true;
      try {
        await update({ oldPassword: current.password, password, passwordConfirm: password });
        // The password has changed whatever becomes of this. Without it, the next call ends the sign-in and says why.
        await signIn({ email: current.email, password }).catch(() => undefined);
      } finally {
        isChangingPassword = false;
      }
    },
  };
}
