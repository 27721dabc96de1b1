import type { Language } from "../language";

/** What every member may know about another. */
export interface Member {
  readonly id: string;
  readonly firstName: string;
  readonly lastName: string;
  readonly nickname?: string;
  /** Names the content of their picture, if they have one. */
  readonly picture?: string;
  /** Such as a department. An admin sets it, or their invitation did. */
  readonly group?: string;
  readonly isAdmin: boolean;
  /** A viewer sees everything, cannot predict and is in no table. An admin plays unless also a viewer. */
  readonly isViewer: boolean;
}

/** What only its owner, and an admin, may know about a member. */
export interface Account extends Member {
  /** Empty for a member who was created by name, until they give one. */
  readonly email: string;
  readonly language: Language;
}

export function fullName({ firstName, lastName }: Pick<Member, "firstName" | "lastName">): string {
  return `${firstName} ${lastName}`.trim();
}

/** Where a member's picture is fetched, set and removed. */
export function picturePath(memberId: string): string {
  return `/api/quiniela/members/${memberId}/picture`;
}

/** The form in which an e-mail address is stored and compared. */
export function normalizeEmail(email: string): string {
  return email.trim().toLowerCase();
}
