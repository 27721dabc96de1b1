import { type Account, Refusal } from "@quiniela/domain";
import { accountOf } from "./stored/accounts";

type MemberHandler = (event: RequestEvent, caller: Account) => void;

/** The dashboard's superuser is not one. */
export function isMember(auth: StoredRecord | null): auth is StoredRecord {
  return auth?.collection().name === "users";
}

/** The member who sent a request. */
export function callerOf({ auth }: Pick<RequestEvent, "auth">): Account | undefined {
  return isMember(auth) ? accountOf(auth) : undefined;
}

export function isOperator({ auth }: Pick<RequestEvent, "auth">): boolean {
  return auth?.isSuperuser() ?? false;
}

export function forMembers(handle: MemberHandler): (event: RequestEvent) => void {
  return (event) => {
    const caller = callerOf(event);
    if (!caller) throw new Refusal("unauthenticated");
    handle(event, caller);
  };
}

export function forAdmins(handle: MemberHandler): (event: RequestEvent) => void {
  return forMembers((event, caller) => (caller.isAdmin ? handle(event, caller) : forbid()));
}

/** For what would outlast a sign-out: the caller's record, unless their sign-in has ended since the request began. */
export function rereadCaller(tx: App, { auth }: RequestEvent): StoredRecord {
  const user = auth && tx.findRecordById("users", auth.id);
  if (!user || user.tokenKey() !== auth.tokenKey()) throw new Refusal("unauthenticated");
  return user;
}

export function forbid(): never {
  throw new Refusal("forbidden");
}
