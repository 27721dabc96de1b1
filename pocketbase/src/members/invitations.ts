import type { EntranceReply, Invitation, InvitationsReply } from "@quiniela/api";
import { type Account, LIMITS, parseGroup, parseName, Refusal } from "@quiniela/domain";
import { LINK_PATHS } from "@quiniela/site";
import { hasMail } from "../mail/send-mail";
import { linkTo, newToken } from "../platform/links";
import { readBody } from "../platform/read-body";
import { assign, newRecord } from "../platform/records";
import { replyJson } from "../platform/reply";
import { execute, selectList, selectNumber, selectText } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { writeLog } from "../write-log";
import { isSetupToken } from "./first-admin";

const INVITATIONS = `
  SELECT json_patch(json_object('id', id, 'name', name, 'uses', uses, 'url', {:page} || '#' || token),
    json_object('group', nullif("group", ''))) AS item
  FROM invitations ORDER BY rowid`;

/** Lets a registration in, with what its invitation gives, or refuses it. Call it in the transaction that makes the member. */
export function admit(tx: App, token: unknown): Pick<Invitation, "group"> {
  if (!canRegister(tx, token)) throw new Refusal(token ? "invitation_invalid" : "invitation_required");
  const id = invitationWith(tx, token);
  execute(tx, "UPDATE invitations SET uses = uses + 1 WHERE id = {:id}", { id });
  return { group: selectText(tx, 'SELECT "group" FROM invitations WHERE id = {:id}', { id }) };
}

/** What the sign-in page may offer to a visitor. */
export function getEntrance(event: RequestEvent): void {
  replyJson(event, {
    canRegister: canRegister(event.app, readBody(event).invitation),
    hasMail: hasMail(),
  } satisfies EntranceReply);
}

export function getInvitations(event: RequestEvent): void {
  const { app } = event;
  replyJson(event, {
    needsInvitation: needsInvitation(app),
    invitations: selectList<Invitation>(app, INVITATIONS, { page: linkTo(app, LINK_PATHS.join) }),
  } satisfies InvitationsReply);
}

export function changeRegistration(event: RequestEvent, admin: Account): void {
  const wanted = readBody(event).needsInvitation;
  if (typeof wanted !== "boolean") throw new Refusal("invalid_body", { field: "needsInvitation" });
  inTransaction(event.app, (tx) => {
    if (wanted === needsInvitation(tx)) return;
    execute(tx, "DELETE FROM registration");
    tx.save(assign(newRecord(tx, "registration"), { needsInvitation: wanted }));
    writeLog(tx, admin, { action: wanted ? "registration_closed" : "registration_opened", details: {} });
  });
  getInvitations(event);
}

export function createInvitation(event: RequestEvent, admin: Account): void {
  const sent = readBody(event);
  const [name, group] = [parseName(sent.name, "name"), parseGroup(sent.group ?? "")];
  inTransaction(event.app, (tx) => {
    if (selectNumber(tx, "SELECT count(*) FROM invitations") >= LIMITS.invitations) {
      throw new Refusal("too_many_invitations", { limit: LIMITS.invitations });
    }
    tx.save(assign(newRecord(tx, "invitations"), { name, group, token: newToken() }));
    writeLog(tx, admin, { action: "invitation_created", details: { invitation: name } });
  });
  getInvitations(event);
}

export function withdrawInvitation(event: RequestEvent, admin: Account): void {
  const id = event.request.pathValue("id");
  inTransaction(event.app, (tx) => {
    const name = selectText(tx, "SELECT name FROM invitations WHERE id = {:id}", { id });
    if (!name) throw new Refusal("not_found");
    execute(tx, "DELETE FROM invitations WHERE id = {:id}", { id });
    writeLog(tx, admin, { action: "invitation_withdrawn", details: { invitation: name } });
  });
  getInvitations(event);
}

function canRegister(app: App, token: unknown): boolean {
  return !needsInvitation(app) || invitationWith(app, token) !== "" || isSetupToken(app, token);
}

function needsInvitation(app: App): boolean {
  return selectNumber(app, "SELECT count(*) FROM registration WHERE needsInvitation") > 0;
}

function invitationWith(app: App, token: unknown): string {
  if (typeof token !== "string") return "";
  return selectText(app, "SELECT id FROM invitations WHERE token = {:token}", { token });
}
