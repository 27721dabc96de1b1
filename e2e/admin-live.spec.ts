import { manage } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";

test("a match night on a bad connection loses no tap, moves no row and overwrites nothing", async ({
  rig,
  openAs,
}) => {
  const matches = [
    { teamA: "Reus", teamB: "Olot" },
    { teamA: "Vic", teamB: "Valls" },
  ];
  const jornada = await rig.close(await rig.createJornada({ matches }));
  const text = (score) => `${score.teamA}-${score.teamB}`;
  const stored = async () =>
    (await rig.admin.collection("jornadas").getOne(jornada.id)).matches.map(({ live, result }) =>
      result ? `final ${text(result)}` : live && text(live),
    );
  const page = await openAs(await rig.register({ isAdmin: true }), "/jornadas", {
    viewport: { width: 320, height: 640 },
  });
  const dialog = await manage(page, "Jornada 1", "Live");
  const button = (name) => dialog.getByRole("button", { name, exact: true }).first();

  await button("Kick off").dblclick();
  await expect(dialog.getByText("Live", { exact: true })).toBeVisible();
  expect(await stored()).toEqual(["0-0", undefined]);

  await button("Full time").click();
  await expect.poll(stored).toEqual(["final 0-0", undefined]);
  await button("Undo full time").click();
  await expect.poll(stored).toEqual(["0-0", undefined]);
  await expect(dialog.getByText("Not saved")).toBeHidden();

  await page.route("**/jornadas/*/live", (route) => route.fulfill({ status: 500, json: {} }));
  const place = await button("Goal for Vic").boundingBox();
  await button("Goal for Reus").click();
  await expect(dialog.getByRole("alert")).toContainText("not saved yet");
  expect(await button("Goal for Vic").boundingBox()).toEqual(place);
  await button("Goal for Vic").click();
  await expectAccessible(page);

  await page.keyboard.press("Escape");
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page.getByRole("dialog")).toContainText("changes have not been saved yet");

  await page.goto("/api/health");
  await rig.enterResults(jornada, [undefined, "2-2"]);
  await page.unrouteAll();
  await page.goto("/jornadas");
  await expect(page.getByText("Your score was not saved: Vic – Valls.")).toBeVisible();
  await expect.poll(stored).toEqual(["1-0", "final 2-2"]);
});
