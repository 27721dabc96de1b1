import type { Account, Instant } from "@quiniela/domain";

/** The reply of `POST /api/quiniela/entrance`. */
export interface EntranceReply {
  /** Registration is open, or the `invitation` that was sent is good. */
  readonly canRegister: boolean;
  readonly hasMail: boolean;
}

/** A link with which anyone may register, until it is withdrawn. */
export interface Invitation {
  readonly id: string;
  /** Whom it was made for. */
  readonly name: string;
  /** The one that those who register with it are put in. */
  readonly group?: string;
  readonly url: string;
  /** How many have registered with it. */
  readonly uses: number;
}

export interface InvitationsReply {
  readonly needsInvitation: boolean;
  readonly invitations: readonly Invitation[];
}

/** A one-time link that sets a member's password, or signs in one who has none. */
export interface AccessLink {
  readonly url: string;
  readonly expires: Instant;
}

/** What signs one more device in: `code` to type, or `url` to open. */
export interface DeviceCode extends AccessLink {
  readonly code: string;
}

/** The reply of `GET /api/quiniela/sso`. */
export interface SsoStatus {
  readonly isLinked: boolean;
  readonly hasPassword: boolean;
}

/** An account as `GET /api/quiniela/accounts` lists it. */
export interface ListedAccount extends Account {
  /** They have signed in by a link alone, or joined by single sign-on with no address. */
  readonly hasUsedLink?: true;
}

/** Whose an access link or a device's code is. With an empty `email`, the link alone signs them in. */
export type LinkHolder = Pick<Account, "firstName" | "lastName" | "email">;
