import { type Account, fullName, type Member } from "@quiniela/domain";
import { foldName } from "@quiniela/scoring-engine";

export interface ListedMember extends Member {
  readonly email: string;
  /** Created by name, and yet to claim their place. */
  readonly isUnclaimed: boolean;
  /** The name, nickname and address, without case or accents. */
  readonly searchText: string;
}

/** The members with their addresses, by name. */
export function listMembers(members: readonly Member[], accounts: readonly Account[]): ListedMember[] {
  const emails = new Map(accounts.map(({ id, email }) => [id, email]));
  const collator = new Intl.Collator();
  return members
    .map((member) => {
      const email = emails.get(member.id) ?? "";
      return {
        ...member,
        email,
        isUnclaimed: emails.get(member.id) === "",
        searchText: foldName(`${fullName(member)} ${member.nickname ?? ""} ${email}`),
      };
    })
    .sort((a, b) => collator.compare(a.searchText, b.searchText));
}

/** Those whose name or address holds every word of the query. */
export function searchMembers(members: readonly ListedMember[], query: string): ListedMember[] {
  const words = foldName(query).split(/\s+/);
  return members.filter(({ searchText }) => words.every((word) => searchText.includes(word)));
}
