import { DEFAULT_LANGUAGE, fullName, normalizeEmail, Refusal } from "@quiniela/domain";
import { isMember, rereadCaller } from "../access";
import { createNamedMember } from "../members/create-named-member";
import { spellGroup } from "../members/groups";
import { admit } from "../members/invitations";
import { assign } from "../platform/records";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { accountOf, findUserByEmail, parseLanguage, signInOf } from "../stored/accounts";
import { linkSso, memberLinkedTo } from "../stored/sso-links";
import { writeLog } from "../write-log";
import { namesIn } from "./names-in";

/**
 * Once PocketBase has learnt from the provider who is there, this takes the place of the rest of its route. That would
 * open the account with the same address and void its password, and the pool's addresses are whatever members typed.
 */
export function signInByProvider(event: ProviderEvent): void {
  const subject = event.oAuth2User.id;
  if (!subject) throw new Refusal("invalid_body", { field: "code" });
  const reply = inTransaction(event.app, (tx) => {
    const linkedId = memberLinkedTo(tx, subject);
    const caller = isMember(event.auth) ? rereadCaller(tx, event.requestEvent) : undefined;
    if (linkedId && caller && linkedId !== caller.id) throw new Refusal("sso_taken");

    const user = linkedId ? tx.findRecordById("users", linkedId) : (caller ?? join(tx, event));
    if (!linkedId) linkSso(tx, user.id, subject);
    if (!linkedId && caller) {
      const member = accountOf(caller);
      writeLog(tx, member, { action: "sso_linked", details: { member: fullName(member) } });
    }
    return { ...signInOf(user), meta: { isNew: !linkedId && !caller } };
  });
  replyJson(event.requestEvent, reply);
}

/** Of `createData`, only the invitation and the language are read. */
function join(tx: App, { oAuth2User, createData }: ProviderEvent): StoredRecord {
  const claims = JSON.parse(toString(oAuth2User.rawUser)) as Record<string, unknown>;
  const { group = "" } = admit(tx, createData?.invitation);
  // Even an unverified match is most likely a member about to get a second account.
  if (typeof claims.email === "string" && findUserByEmail(tx, claims.email))
    throw new Refusal("sso_unlinked");

  const email = normalizeEmail(oAuth2User.email);
  const user = assign(tx.findRecordById("users", createNamedMember(tx, namesIn(claims)).id), {
    email,
    language: parseLanguage(createData?.language ?? DEFAULT_LANGUAGE),
    group: spellGroup(tx, group),
    // With no address they would pass for a place that nobody has claimed.
    hasUsedLink: !email,
  });
  tx.saveNoValidate(user);
  return user;
}
