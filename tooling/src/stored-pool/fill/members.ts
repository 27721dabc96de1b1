import { connect, memberId, type Rig, toScoreChanges } from "@quiniela/test-rig";
import type { Sso } from "@quiniela/test-rig/start-sso";
import { signInBySso } from "../sign-in-readers";
import { FUTURE, post } from "./moves";

const addByName = (rig: Rig, firstName: string) => post<{ id: string }>(rig.admin, "members", { firstName });

/** Two namesakes, of whom one is merged with a row that the organiser made, a member who is kept for an undo, and one who left. */
export async function mendMembers(rig: Rig): Promise<void> {
  const { admin } = rig;
  const jordi = await rig.register({ firstName: "Jordi" });
  await rig.register({ firstName: "Jordi" });
  const double = await addByName(rig, "Jordi P.");
  const removed = await rig.register({ firstName: "Removed" });

  const jornada = await rig.createJornada({ name: "Merged", type: "League", date: FUTURE, matches: 2 });
  await rig.predict(jordi, jornada, ["1-0"], 0);
  await rig.predict(removed, jornada, ["1-0", "2-1"]);
  const scores = toScoreChanges(jornada, ["0-5", "2-1"]);
  await post(admin, `jornadas/${jornada.id}/missing`, { playerId: double.id, scores });
  await rig.enterResults(jornada, ["1-0", "2-1"]);

  await post(admin, `members/${double.id}/merge`, { into: memberId(jordi) });
  await admin.collection("users").delete(memberId(removed));
  await (await rig.register({ firstName: "Gone" })).send("/api/quiniela/account", { method: "DELETE" });
}

/** Resolves to the subject of a member who came by single sign-on. */
export async function joinBySso({ url }: Rig, sso: Sso): Promise<string> {
  const subject = "marta";
  sso.people[subject] = { email: "marta@example.com", email_verified: true, given_name: "Marta" };
  await signInBySso(url, sso, subject);
  return subject;
}

/** Resolves to the cookie of a member who has no address and no password. */
export async function joinByLink(rig: Rig): Promise<string> {
  const { id } = await addByName(rig, "Iaia");
  const { url } = await post<{ url: string }>(rig.admin, `members/${id}/link`);
  const { token } = await post<{ token: string }>(connect(rig.url), "access", {
    token: new URL(url).hash.slice(1),
  });
  const { headers } = await fetch(`${rig.url}/api/quiniela/session`, {
    method: "POST",
    headers: { Authorization: token },
  });
  const [cookie] = headers.getSetCookie();
  if (!cookie) throw new Error("The pool gave no cookie.");
  return cookie.replace(/;.*/, "");
}
