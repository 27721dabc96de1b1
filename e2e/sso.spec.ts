import { readFile } from "node:fs/promises";
import { startSso } from "@quiniela/test-rig/start-sso";
import { test as base, expect, expectAccessible } from "./src/fixtures";
import { buttonIn, fill, inEnglish } from "./src/form-controls";
import { typeGoals } from "./src/prediction-controls";

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async sso({}, provide) {
    const sso = await startSso();
    await provide(sso);
    await sso.stop();
  },
  rigOptions: ({ sso }, provide) => provide({ env: sso.env }),
});

const PHONE = { viewport: { width: 320, height: 640 } };

test("an invited colleague joins by single sign-on, plays, downloads their data and leaves", async ({
  rig,
  sso,
  openAs,
}) => {
  sso.people.ana = { email: "ana@acme.example", email_verified: true, name: "Ana Puig" };
  await rig.createJornada({ matches: 1 });
  const pau = await rig.register();
  const send = (method, path, body) => rig.admin.send(`/api/quiniela/${path}`, { method, body });
  await send("PATCH", "registration", { needsInvitation: true });
  const { invitations } = await send("POST", "invitations", { name: "Office" });

  const page = await inEnglish(openAs(null, "/", PHONE));
  await test.step("with no invitation, or on cancelling, they are told what to do", async () => {
    await buttonIn(page, "Continue with Acme").click();
    await fill(page, { Who: "ana" }, "Continue");
    await expect(page.getByRole("alert")).toContainText("open the organiser's invitation");
    await expectAccessible(page);

    await page.goto(invitations[0].url);
    await buttonIn(page, "Continue with Acme").click();
    await page.getByRole("link", { name: "Cancel" }).click();
    await expect(page.getByRole("alert")).toContainText("Acme did not log you in");
  });

  await buttonIn(page, "Go back").click();
  await buttonIn(page, "Continue with Acme").click();
  await fill(page, { Who: "ana" }, "Continue");
  await typeGoals(page, "21");
  await expect(page.getByText("All saved")).toBeVisible();

  await page.getByRole("link", { name: "Profile" }).click();
  await expect(page.getByText("You can log in with Acme.")).toBeVisible();
  await expect(page.getByLabel("Current password")).toBeHidden();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonIn(page, "Download my data").click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({
    account: { email: "ana@acme.example", language: "en" },
    predictions: [{ score: { teamA: 2, teamB: 1 } }],
  });

  await buttonIn(page, "Delete my account").click();
  await expect(page.getByRole("dialog")).toContainText("finished seasons");
  await expectAccessible(page);
  await buttonIn(page, "Delete for good").click();
  await expect(page.getByText("Your account has been deleted.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();

  await test.step("a member with a password links it in their profile", async () => {
    const laptop = await openAs(pau, "/perfil");
    await buttonIn(laptop, "Link to Acme").click();
    await fill(laptop, { Who: "pau" }, "Continue");
    await expect(laptop.getByText("You can log in with Acme.")).toBeVisible();
    await buttonIn(laptop, "Unlink").click();
    await expect(buttonIn(laptop, "Link to Acme")).toBeVisible();
  });
});
