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

/** A one-time link that sets a member's password, or lets one who was created by name claim their place. */
export interface AccessLink {
  readonly url: string;
  readonly expires: Instant;
}

/** Whose an access link is. `email` is empty if they have yet to claim their place. */
export type LinkHolder = Pick<Account, "firstName" | "lastName" | "email">;
