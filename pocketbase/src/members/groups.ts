import { type Account, findGroup, fullName, type Member, parseGroup, Refusal } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { execute, selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { currentMembers, touchRoster } from "../seasons/roster";
import { announceSeason } from "../stored/announce-season";
import { findSeason } from "../stored/seasons";
import { writeLog } from "../write-log";

const MEMBERS_IN_LOG = 10;

const LISTED = "id IN (SELECT value FROM json_each({:ids}))";
const GROUPS_OF_OTHERS = `SELECT DISTINCT json_quote("group") AS item FROM users WHERE NOT ${LISTED}`;

/** Puts any number of members in a group with one event, where one for each would reach every client as often. */
export function setGroups(event: RequestEvent, admin: Account): void {
  const { group: name, memberIds } = readBody(event);
  if (!Array.isArray(memberIds)) throw new Refusal("invalid_body", { field: "memberIds" });
  const wanted = new Set<unknown>(memberIds);
  inTransaction(event.app, (tx) => {
    const members = currentMembers(tx).filter(({ id }) => wanted.has(id));
    if (members.length < wanted.size) throw new Refusal("unknown_player", { field: "memberIds" });
    const ids = members.map(({ id }) => id);
    const group = spellGroup(tx, name, ids);
    const moved = members.filter((member) => (member.group ?? "") !== group);
    if (moved.length === 0) return;

    execute(tx, `UPDATE users SET "group" = {:group} WHERE ${LISTED}`, { group, ids: JSON.stringify(ids) });
    announceSeason(tx, findSeason(tx).season);
    touchRoster(tx);
    logGroup(tx, admin, group, moved);
  });
  event.noContent(204);
}

/**
 * The name to store for members who join a group: as those who stay in it have it, so that a group has one
 * spelling. Naming all of them is what respells it.
 */
export function spellGroup(tx: App, value: unknown, joiningIds: readonly string[] = []): string {
  const name = parseGroup(value);
  if (name === "") return name;
  return findGroup(selectList(tx, GROUPS_OF_OTHERS, { ids: JSON.stringify(joiningIds) }), name) ?? name;
}

export function logGroup(tx: App, actor: Account | undefined, group: string, moved: readonly Member[]): void {
  const members = moved.slice(0, MEMBERS_IN_LOG).map(fullName);
  writeLog(tx, actor, { action: "group_set", details: { group, count: moved.length, members } });
}
