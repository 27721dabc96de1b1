import { register } from "@quiniela/seed";
import { ADMIN, connect, PASSWORD, signIn, startRig, startServer } from "@quiniela/test-rig";
import { expect, onTestFinished, test } from "vitest";
import { get, outcome, post } from "./requests";

test("the printed link makes one admin, once", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const token = new URL(server.setupLink()).hash.slice(1);
  const guest = connect(server.url);
  const members = await Promise.all(
    ["Ana", "Pau"].map((firstName) =>
      register(server.url, {
        email: `${firstName}@example.com`,
        password: PASSWORD,
        firstName,
        lastName: "Puig",
      }),
    ),
  );

  expect(await outcome(post(guest, "setup/check", { token }))).toBe("accepted");
  expect(await outcome(post(guest, "setup/check", { token: "mistyped" }))).toBe("403 setup_link_invalid");
  expect(await outcome(post(members[0], "setup", {}))).toBe("403 setup_link_invalid");

  const claims = await Promise.all(members.map((member) => outcome(post(member, "setup", { token }))));
  expect(new Set(claims)).toEqual(new Set(["403 setup_link_invalid", "accepted"]));
  const { accounts } = await get(members[claims.indexOf("accepted")], "accounts");
  expect(accounts.filter(({ isAdmin }) => isAdmin)).toHaveLength(1);
  expect(await outcome(post(guest, "setup/check", { token }))).toBe("403 setup_link_invalid");
});

test("the settings make an admin only while there is none", async () => {
  const rig = await startRig();
  onTestFinished(() => rig.stop());
  const { record } = rig.admin.authStore;
  expect(record).toMatchObject({ firstName: "Admin", isAdmin: true, isViewer: false });

  const password = "chosen-later";
  await rig.admin
    .collection("users")
    .update(record.id, { oldPassword: PASSWORD, password, passwordConfirm: password });
  await rig.restart();
  expect(await outcome(signIn(rig.url, ADMIN))).toBe("400");
  expect(await outcome(signIn(rig.url, { ...ADMIN, password }))).toBe("accepted");
});
