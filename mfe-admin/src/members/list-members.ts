import type { ListedAccount } from "@quiniela/api";
import { fullName, type Member, numberNamesakes } from "@quiniela/domain";
import { foldName } from "@quiniela/scoring-engine";

export interface ListedMember extends Member {
  readonly email: string;
  /** What a link does for them: lets them in for the first time, or again, or sets their password. */
  readonly link: "claim" | "login" | "password";
  /** The name, nickname and address, without case or accents. */
  readonly searchText: string;
}

/** The members with their addresses, by name. */
export function listMembers(members: readonly Member[], accounts: readonly ListedAccount[]): ListedMember[] {
  const byId = new Map(accounts.map((account) => [account.id, account]));
  const collator = new Intl.Collator();
  return numberNamesakes(members)
    .map((member) => {
      const account = byId.get(member.id);
      const email = account?.email ?? "";
      return {
        ...member,
        email,
        link: linkFor(account),
        searchText: foldName(`${fullName(member)} ${member.nickname ?? ""} ${email}`),
      };
    })
    .sort((a, b) => collator.compare(a.searchText, b.searchText));
}

function linkFor(account: ListedAccount | undefined): ListedMember["link"] {
  if (account?.email !== "") return "password";
  return account.hasUsedLink ? "login" : "claim";
}

/** Those whose name or address holds every word of the query. */
export function searchMembers(members: readonly ListedMember[], query: string): ListedMember[] {
  const words = foldName(query).split(/\s+/);
  return members.filter(({ searchText }) => words.every((word) => searchText.includes(word)));
}
