import { connect, memberId, PASSWORD } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { editMember, outcome, post, rigForFile } from "./requests";

const rig = rigForFile();

const ask = (token) => post(connect(rig.url), "signed-out", { token });

test("a refused token is explained: a new password, its age, or a removal", async () => {
  const ana = await rig.register();
  const { token } = ana.authStore;
  await editMember(ana, ana, { oldPassword: PASSWORD, password: "another", passwordConfirm: "another" });
  expect(await ask(token)).toEqual({ reason: "credentials" });

  const claims = Buffer.from(JSON.stringify({ id: memberId(ana), exp: 1 })).toString("base64url");
  const old = token.replace(/\..*\./, `.${claims}.`);
  expect(await ask(old)).toEqual({ reason: "expired" });

  await rig.admin.collection("users").delete(memberId(ana));
  expect([await ask(token), await ask(old)]).toEqual([{ reason: "removed" }, { reason: "removed" }]);
});

test.each([undefined, 7, "", "a.b.c", "a.bnVsbA.c"])("%j is no token", async (token) => {
  expect(await outcome(ask(token))).toBe("400 invalid_body");
});
