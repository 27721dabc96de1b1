import { readFile } from "node:fs/promises";
import { memberId } from "@quiniela/test-rig";
import { expect, expectAccessible, test } from "./src/fixtures";

async function playTwoJornadas(rig) {
  const ana = await rig.register({ firstName: "Ana" });
  const pau = await rig.register({ firstName: "Pau", lastName: "Serra" });
  const [first, second] = [await rig.createJornada({ matches: 2 }), await rig.createJornada({ matches: 2 })];
  await rig.predict(ana, first, ["2-1", "1-0"]);
  await rig.predict(rig.admin, first, ["1-0", "2-1"]);
  await rig.predict(ana, second, ["1-0", "1-0"]);
  await rig.predict(pau, second, ["0-0", "0-3"]);
  await rig.enterResults(first, ["2-1", "2-1"]);
  await rig.enterResults(second, ["0-0", "0-3"]);
  return { ana, second };
}

test("a recap is shared by whatever means the device has, and follows a correction", async ({
  rig,
  openAs,
}) => {
  const { ana, second } = await playTwoJornadas(rig);
  const page = await openAs(ana, "/clasificacion", {
    viewport: { width: 320, height: 640 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const latest = page.getByRole("region", { name: "Recap · Jornada 2" });
  await expect(latest.getByRole("listitem").first()).toHaveText("Matchday winnerPau");

  await page.evaluate(() => Object.assign(navigator, { share: undefined }));
  await latest.getByRole("button", { name: "Share as text" }).click();
  await expect(page.getByText("Recap copied.")).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  expect(text).toContain("Biggest climb: Pau · Up 2 places, from 3 to 1");
  expect(text).toContain("#2 Admin and Ana · 12 pts");

  const download = page.waitForEvent("download");
  await latest.getByRole("button", { name: "Share as picture" }).click();
  const picture = await readFile(await (await download).path());
  expect([picture.toString("latin1", 1, 4), picture.readUInt32BE(16)]).toEqual(["PNG", 1080]);

  await page.goto(text.split("\n").at(-1));
  await expect(page.getByText("16 points")).toBeVisible();
  await rig.enterResults(second, ["0-0", "0-1"]);
  await expect(page.getByText("12 points")).toBeVisible();
  await page.getByRole("button", { name: "Previous matchday" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "Joint winners" })).toContainText(
    "Admin and Ana",
  );
  await expectAccessible(page);

  await page.evaluate(() => {
    const share = async ({ files, text }) => Object.assign(window, { shared: text ?? files[0].name });
    Object.assign(navigator, { share });
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  await page.getByRole("button", { name: "Share as picture" }).click();
  await expect.poll(() => page.evaluate("window.shared")).toBe("Quiniela Jornada 1.png");
  await page.getByRole("button", { name: "Share as text" }).click();
  await expect.poll(() => page.evaluate("window.shared")).toContain("Joint winners");
  await page.getByRole("button", { name: "Copy the text" }).click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(/Joint winners: Admin and Ana/);

  await rig.admin.collection("seasons").create({ name: "The next one" });
  await page.goto(text.split("\n").at(-1));
  await expect(page.getByText("12 points")).toBeVisible();
});

test("a row of the table leads to that player's page, and back", async ({ rig, openAs }) => {
  const { ana } = await playTwoJornadas(rig);
  const oriol = await rig.register({ firstName: "Oriol" });
  const body = { reason: "Brought from last year", points: { [memberId(oriol)]: 184 } };
  await rig.admin.send("/api/quiniela/adjustments", { method: "POST", body });
  const page = await openAs(ana, "/clasificacion", { viewport: { width: 320, height: 640 } });

  await expect(page.getByRole("listitem").filter({ hasText: "Biggest climb" })).toHaveText(
    "Biggest climbPau",
  );
  await page.getByRole("link", { name: "Pau" }).click();
  await expect(page.getByRole("heading", { name: "Pau Serra" })).toBeFocused();
  await expect(page.getByText("You are 4 points behind.")).toBeVisible();
  await expect(page.getByRole("row", { name: "Jornada 1 No predictions 12" })).toBeVisible();
  await expect(page.getByRole("row", { name: "Jornada 2 Won 16 16" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await page.goBack();
  await page.getByRole("link", { name: "Oriol" }).click();
  await expect(page.getByText("This player made no prediction for the matches played so far.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Adjustments" })).toHaveText(/Brought from last year.*\+184/);

  await page.goto("/clasificacion/jugador/nobody");
  await expect(page.getByText("Nobody in this table has that address.")).toBeVisible();
});
