import { PASSWORD } from "@quiniela/test-rig";
import { expectNotice } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { buttonIn, fill, inEnglish } from "./src/form-controls";
import { typeGoals } from "./src/prediction-controls";

const CUP = `Jornada;Fecha;Local;Visitante;Resultado
Semis (ida);28/04/2020 21:00;Club Atlètic Vallès;Real Norte;2 - 1
Semis (vuelta);05/05/2099 21:00;Real Norte;Club Atlètic Vallès;
Final;30/05/2099 18:00;N.N.;N.N.;`;

/** Anywhere but at the page's end, axe counts what is passing under the Apply bar as too small a target. */
async function expectAccessiblePreview(page) {
  await page.evaluate(() => window.scrollTo(0, document.documentElement.scrollHeight));
  await expectAccessible(page);
}

async function storedMatches(rig) {
  const jornadas = await rig.admin.collection("jornadas").getFullList({ sort: "date" });
  return jornadas.flatMap(({ matches }) => matches);
}

test("an empty pool gets a season from a file, an invited player, and its results from another source", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/jornadas", {
    viewport: { width: 320, height: 700 },
  });
  await buttonIn(page, "Import a season").click();
  const choosing = page.waitForEvent("filechooser");
  await buttonIn(page, "Choose a file").click();
  await (await choosing).setFiles({
    name: "cup.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(CUP, "latin1"),
  });

  await page.getByLabel("Time zone").selectOption("Europe/London");
  await buttonIn(page, "Continue").click();
  await expect(page.getByText("New matches: 2 · Changed: 0 · Unchanged: 0")).toBeVisible();
  await expect(page.getByText("1 match has no teams yet")).toBeVisible();
  await expect(buttonIn(page, "Apply the import")).toBeInViewport();
  await page.getByText("Short names for teams").click();
  await page.getByLabel("Club Atlètic Vallès").fill("Vallès");
  await expectAccessiblePreview(page);
  await buttonIn(page, "Apply the import").click();
  await expectNotice(page, "Imported.");
  await expect(page.getByRole("main")).toBeFocused();
  const [, secondLeg] = await storedMatches(rig);
  expect(secondLeg).toMatchObject({ teamB: "Vallès", kickoff: "2099-05-05T20:00:00.000Z" });

  await page.getByRole("link", { name: "Members" }).click();
  await buttonIn(page, "Invitations").click();
  await page.getByLabel("Only people with an invitation").click();
  await expect(page.getByLabel("Only people with an invitation")).toBeChecked();
  await fill(page, { "Who is the link for?": "Ana" }, "Make a link");
  const player = await inEnglish(openAs(null, await page.getByRole("textbox", { name: "Ana" }).inputValue()));
  await fill(
    player,
    { "First name": "Ana", "Last name": "Roca", Email: "ana@example.com", Password: PASSWORD },
    "Register",
  );
  await expect(player.getByText("First leg: Vallès 2 – 1 Real Norte")).toBeVisible();
  await typeGoals(player, "31");
  await expect(player.getByText("All saved")).toBeVisible();

  await page.goto("/jornadas");
  await buttonIn(page, "More actions").first().click();
  await page.getByRole("link", { name: "Import" }).click();
  await page.getByLabel("Drop a file").fill("Semifinals (2nd leg)\nNorte - Valles 3-1\nwhat a night");
  await expect(page.getByLabel("Norte", { exact: true })).toHaveValue("Real Norte");
  await buttonIn(page, "Confirm the teams").click();
  await expect(page.getByText("Line 3: “what a night”")).toBeVisible();
  await page.getByRole("checkbox", { name: "Confirmed" }).check();
  await expectAccessiblePreview(page);
  await buttonIn(page, "Apply the import").click();
  await expect(page).toHaveURL(/\/admin\/jornadas$/);
  expect(await storedMatches(rig)).toMatchObject([{}, { id: secondLeg.id, result: { teamA: 3, teamB: 1 } }]);
  await expect(player.getByRole("link", { name: /^FT/ })).toContainText("Exact +50");
});

test("a dropped file past the limit is refused by name, and the next one is read", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/import");
  async function drop(content) {
    const dataTransfer = await page.evaluateHandle(([text, times]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text.repeat(times)], "cup-UTC.txt"));
      return transfer;
    }, content);
    await page.getByLabel("Drop a file").dispatchEvent("drop", { dataTransfer });
  }

  await drop(["x", 21_000_000]);
  await expect(page.getByRole("alert").filter({ hasText: "limit of 20 MB" })).toBeVisible();
  await drop(["2099-05-30 18:00 Vallès - Norte", 1]);
  await page.getByLabel("Type").selectOption("Final");
  await buttonIn(page, "Apply the import").dblclick();
  await expectNotice(page, "Imported.");
  expect(await rig.admin.collection("jornadas").getFullList()).toMatchObject([
    { type: "Final", date: "2099-05-30 18:00:00.000Z" },
  ]);
});

test("unknown columns are asked about once, and the answers outlast an edit", async ({ rig, openAs }) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/import", {
    viewport: { width: 320, height: 700 },
  });
  const table = (...rows) => ["Cuándo;Campo;Unos;Otros", ...rows].join("\n");
  const first = "2099-06-11 18:00;Camp Vell;Alba;Brisa";
  const box = page.getByLabel("Drop a file");
  await box.fill(table(first));
  await expect(page.getByText("Camp Vell – Alba")).toBeVisible();
  await page.getByLabel("Unos", { exact: true }).selectOption("Home team");
  await expect(page.getByText("Choose the columns of the home and away teams")).toBeVisible();
  await page.getByLabel("Otros", { exact: true }).selectOption("Away team");
  await expect(page.getByText("Alba – Brisa")).toBeVisible();
  await expectAccessible(page);
  await buttonIn(page, "Confirm the columns").click();
  await page.getByLabel("Time zone").selectOption("UTC");
  await buttonIn(page, "Continue").click();
  await page.getByLabel("Type").selectOption("Final");
  await expect(page.getByText("Columns left out: Campo")).toBeVisible();

  await box.fill(table(first, "2099-06-11 21:00;Prat Nou;Cumbre;Duna"));
  await expect(page.getByText("New matches: 2")).toBeVisible();
  await buttonIn(page, "Apply the import").click();
  await expectNotice(page, "Imported.");
  expect(await rig.admin.collection("jornadas").getFullList()).toMatchObject([
    { type: "Final", date: "2099-06-11 18:00:00.000Z", matches: [{ teamA: "Alba" }, { teamB: "Duna" }] },
  ]);

  await page.goto("/admin/import");
  await box.fill(table("2099-06-11 19:00Z;Camp Vell;Alba;Brisa"));
  await expect(page.getByText("New matches: 0 · Changed: 1")).toBeVisible();
});
