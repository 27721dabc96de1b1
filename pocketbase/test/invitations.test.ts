import { register as registerAt } from "@quiniela/seed";
import { connect, PASSWORD, startServer } from "@quiniela/test-rig";
import { expect, onTestFinished, test } from "vitest";
import { get, lastLogEntry, outcome, patch, post, rigForFile, tokenIn } from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });

const register = (given) => outcome(rig.register(given));
const entrance = (invitation) => post(connect(rig.url), "entrance", { invitation });
const needInvitation = (needsInvitation) => patch(rig.admin, "registration", { needsInvitation });
const invite = async (name) => (await post(rig.admin, "invitations", { name })).invitations.at(-1);

test("anyone registers until invitations are turned on, and again once they are off", async () => {
  expect(await entrance()).toEqual({ canRegister: true, hasMail: false });
  await needInvitation(true);
  expect(await lastLogEntry(rig.admin)).toMatchObject({ actor: "Admin", action: "registration_closed" });
  expect((await entrance()).canRegister).toBe(false);
  expect(await register()).toBe("403 invitation_required");
  expect(await register({ email: "admin@example.com" })).toBe("403 invitation_required");
  for (const invitation of ["guess", "' OR 1 --", true, {}]) {
    expect(await register({ invitation })).toBe("403 invitation_invalid");
  }
  expect(await outcome(needInvitation("no"))).toBe("400 invalid_body");

  await needInvitation(false);
  expect(await register({ invitation: "an-old-link" })).toBe("accepted");
});

test("a link lets in any number of people until it is withdrawn, and others still work", async () => {
  await needInvitation(true);
  const [office, family] = [await invite("The office"), await invite("Family")];
  const invitation = tokenIn(office.url);
  expect(office.url).toBe(`${rig.url}/join#${invitation}`);
  expect((await entrance(invitation)).canRegister).toBe(true);

  const ana = await rig.register({ invitation });
  await rig.register({ invitation });
  expect(await register({ invitation, password: "123" })).toBe("400 validation_min_text_constraint");
  expect((await get(rig.admin, "invitations")).invitations.map(({ uses }) => uses)).toEqual([2, 0]);

  await rig.admin.send(`/api/quiniela/invitations/${office.id}`, { method: "DELETE" });
  expect(await lastLogEntry(ana)).toEqual({
    actor: "Admin",
    action: "invitation_withdrawn",
    details: { invitation: "The office" },
  });
  expect(await register({ invitation })).toBe("403 invitation_invalid");
  expect(await register({ invitation: tokenIn(family.url) })).toBe("accepted");
  expect(JSON.stringify(await ana.collection("log").getFullList())).not.toContain(invitation);
});

test("there is a limit to how many links there are", async () => {
  await sql(
    rig,
    `WITH RECURSIVE n(i) AS (SELECT count(*) + 1 FROM invitations UNION ALL SELECT i + 1 FROM n WHERE i < 99)
     INSERT INTO invitations (name, token) SELECT i, i FROM n`,
  );
  expect(await outcome(invite("The last"))).toBe("accepted");
  expect(await outcome(invite("One too many"))).toBe("400 too_many_invitations");
});

test("the set-up link still makes an admin for a closed pool that has none", async () => {
  const server = await startServer({ files: SQL_ROUTE });
  onTestFinished(() => server.stop());
  await sql(server, "INSERT INTO registration (needsInvitation) VALUES (TRUE)");
  const token = tokenIn(server.setupLink());
  const join = (email, invitation) =>
    registerAt(server.url, { email, invitation, password: PASSWORD, firstName: "Montse", lastName: "Vila" });

  expect(await outcome(join("montse@example.com"))).toBe("403 invitation_required");
  const montse = await join("montse@example.com", token);
  expect(await post(montse, "setup", { token })).toMatchObject({ isAdmin: true });
  expect(await outcome(join("late@example.com", token))).toBe("403 invitation_invalid");
});
