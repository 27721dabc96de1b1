import { expect, expectAccessible, test } from "./src/fixtures";
import { typeGoals } from "./src/prediction-controls";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };

async function register(page, firstName, email) {
  await page.getByLabel("First name").fill(firstName);
  await page.getByLabel("Last name").fill("Puig");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill("secret");
  await page.getByRole("button", { name: "Register", exact: true }).click();
  await expect(page.getByText(`Hello, ${firstName}`)).toBeVisible();
}

test("from the printed link to a table and charts that move by themselves", async ({
  emptyServer,
  openAs,
}) => {
  const organiser = await openAs(null, emptyServer.setupLink());
  await organiser.getByRole("button", { name: "English" }).click();
  await expectAccessible(organiser);
  await register(organiser, "Montse", "montse@example.com");
  await expect(organiser.getByText("You are the organiser.")).toBeVisible();
  for (const step of [1, 2, 3, 4]) {
    await expect(organiser.getByText(`Step ${step} of 4`)).toBeVisible();
    await organiser.getByRole("button", { name: "Skip" }).click();
  }

  await organiser.getByRole("button", { name: "Create matchday" }).click();
  const dialog = organiser.getByRole("dialog");
  await dialog.getByLabel("Deadline").fill(`${new Date().getFullYear() + 1}-06-01T21:00`);
  await dialog.getByLabel("Home team").fill("Barça");
  await dialog.getByLabel("Away team").fill("Inter");
  await dialog.getByRole("button", { name: "Create", exact: true }).click();
  await expect(dialog).toBeHidden();

  const requests = [];
  const player = await openAs(null, emptyServer.url, PHONE);
  player.on("request", (request) => requests.push(request.url()));
  await player.getByRole("button", { name: "English" }).click();
  await player.getByRole("button", { name: "No account yet? Register" }).click();
  await register(player, "Ana", "ana@example.com");
  await typeGoals(player, "21");
  await expect(player.getByText("1 of 1")).toBeVisible();
  await player.getByRole("link", { name: "Chart" }).click();
  await expect(player.getByText("There is no data yet.")).toBeVisible();

  async function enterResult(keys) {
    await organiser.getByRole("button", { name: "More actions" }).click();
    await organiser.getByRole("dialog").getByRole("button", { name: "Results", exact: true }).click();
    await dialog.getByRole("textbox").first().click();
    await organiser.keyboard.type(keys);
    await dialog.getByRole("button", { name: "Save results" }).click();
  }
  await enterResult("21");
  await organiser.getByRole("button", { name: "Save and close it" }).click();
  await expect(player.locator("svg").getByText("Ana 8")).toBeVisible();

  await player.getByRole("link", { name: "Standings" }).click();
  const points = player.getByRole("row", { name: /Ana/ }).getByRole("cell").last();
  await expect(points).toHaveText("8");
  await enterResult("31");
  await organiser
    .getByRole("dialog", { name: "This moves points" })
    .getByRole("button", { name: /^Save/ })
    .click();
  await expect(points).toHaveText("4");
  const picks = player.getByRole("list", { name: "Predictions for Barça – Inter" }).getByRole("listitem");
  await expect(picks.filter({ hasText: "Ana" })).toContainText("1X2 +4 pts");
  await expect(picks.filter({ hasText: "Montse" })).toContainText("N/P");

  expect(requests.filter((url) => url.includes("/remotes/charts/"))).not.toEqual([]);
  expect(requests.filter((url) => url.includes("/remotes/admin/"))).toEqual([]);

  const latecomer = await openAs(null, emptyServer.setupLink());
  await expect(latecomer.getByRole("alert")).toContainText("Aquest enllaç ja s'ha fet servir");
});
