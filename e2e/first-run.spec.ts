import { editionsAround, findCompetition } from "@quiniela/importers/competitions";
import {
  askQuestion,
  connect,
  memberId,
  PASSWORD,
  sendChoices,
  signIn,
  startOpenfootball,
  toScoreChanges,
} from "@quiniela/test-rig";
import { test as base, expect, expectAccessible, requestsOf } from "./src/fixtures";
import { buttonIn } from "./src/form-controls";

const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true };
const ORGANISER = { email: "nuria@example.com", password: PASSWORD };
const MOST_ACTIONS = 10;
const YEAR = new Date().getFullYear() + 1;

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async source({}, provide) {
    const source = await startOpenfootball();
    await provide(source);
    await source.stop();
  },
  rigOptions: ({ source }, provide) => provide({ env: { QUINIELA_OPENFOOTBALL_URL: source.url } }),
  baseURL: ({ emptyServer }, provide) => provide(emptyServer.url),

  /** The organiser's phone, just after registering. It counts each tap and each field typed in, and keeps what is shared. */
  async phone({ emptyServer, openAs }, provide) {
    const page = await openAs(null, emptyServer.setupLink(), PHONE);
    await buttonIn(page, "English").click();
    const typed = { "First name": "Núria", "Last name": "Vila", Email: ORGANISER.email, Password: PASSWORD };
    for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
    await buttonIn(page, "Register").click();
    await expect(page.getByText("Step 1 of 4")).toBeVisible();
    await page.evaluate(`{
      window.actions = new Set();
      addEventListener("pointerdown", (event) => actions.add(event), true);
      addEventListener("keydown", (event) => actions.add(event.target), true);
      navigator.share = async (data) => { window.shared = data; };
    }`);
    await provide(page);
  },
});

const radio = (page, name) => page.getByRole("radio", { name });
const pathOf = (id) => editionsAround(findCompetition(id), new Date()).likeliest.paths.at(-1);
const call = (client, path, method, body) => client.send(`/api/quiniela/${path}`, { method, body });

async function typeName(page, name) {
  await page.getByLabel("Pool name").tap();
  await page.keyboard.type(name);
}

async function goOn(page, step) {
  await buttonIn(page, "Continue").tap();
  await expect(page.getByText(`Step ${step} of 4`)).toBeVisible();
}

async function expectFits(page) {
  await expectAccessible(page);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
}

/** Shares the invitation, and has a friend register with it. */
async function invite(page, server, poolName) {
  await page.getByRole("button", { name: /^Share: / }).tap();
  const [{ text, url }, actions] = await page.evaluate("[shared, actions.size]");
  expect(text).toContain(poolName);
  expect(actions).toBeLessThanOrEqual(MOST_ACTIONS);

  const account = { email: "pau@example.com", password: PASSWORD };
  const registration = {
    ...account,
    passwordConfirm: PASSWORD,
    firstName: "Pau",
    lastName: "Roca",
    language: "en",
  };
  await connect(server.url)
    .collection("users")
    .create({ ...registration, invitation: new URL(url).hash.slice(1) });
  const [admin, friend] = await Promise.all([ORGANISER, account].map((one) => signIn(server.url, one)));
  expect((await call(admin, "invitations")).invitations).toMatchObject([{ uses: 1 }]);
  return { admin, friend, actions };
}

async function seasonOf(client) {
  const { season, jornadas } = await call(client, "sync", "POST", {});
  return { ...season, jornadas: jornadas.sort((a, b) => a.date.localeCompare(b.date)) };
}

/** Every match ends 2-1, as the friend foresaw, and the next season starts. Resolves to the final table. */
async function playOut({ admin, friend }, pick, query = "") {
  const { id, jornadas } = await seasonOf(admin);
  for (const jornada of jornadas) {
    const everywhere = (text) => ({
      scores: toScoreChanges(
        jornada,
        jornada.matches.map(() => text),
      ),
    });
    await call(friend, `jornadas/${jornada.id}/predictions`, "PATCH", everywhere(pick));
    await call(admin, `jornadas/${jornada.id}/results`, "PATCH", everywhere("2-1"));
  }
  await admin.collection("seasons").create({ name: "The next one" });
  const { rows } = await call(friend, `standings?season=${id}${query}`);
  return rows.map(({ name, score }) => `${name} ${score}`);
}

const championsFile = (final) => `= UEFA Champions League
▪ League, Matchday 8
  Jan 28 ${YEAR}
    21:00  Vallès (ESP) v Azul (POR)
▪ Finals, Semifinals
  Apr 28
    21:00  Vallès (ESP) v Norte (ENG)
  May 5
    21:00  Norte (ENG) v Vallès (ESP)
▪ Finals, Final
  May 30
    18:00  ${final}`;

test("a family plays the Champions League's knockouts", async ({ phone, source, emptyServer }) => {
  source.files[pathOf("champions-league")] = championsFile("N.N. v N.N.");
  await typeName(phone, "Els Vila");
  await goOn(phone, 2);
  await expect(phone.getByRole("link", { name: "openfootball" })).toBeVisible();
  expect(source.asked).toEqual([]);
  await radio(phone, "Champions League").tap();
  await expect(phone.getByText("1 · not drawn yet")).toBeVisible();
  await phone.getByRole("checkbox", { name: "League phase" }).tap();
  await expectFits(phone);
  await goOn(phone, 3);
  await expect(radio(phone, "Champions League")).toBeChecked();
  await goOn(phone, 4);
  await expect(phone.getByRole("img", { name: "QR code" })).toBeVisible();
  await expectFits(phone);
  const pool = await invite(phone, emptyServer, "Els Vila");
  expect(pool.actions).toBe(8);

  source.files[pathOf("champions-league")] = championsFile("Vallès (ESP) v Azul (POR)");
  await phone.goto("/admin/import");
  await buttonIn(phone, "Refresh").tap();
  await expect(phone.getByText("1 matchday was added or changed.")).toBeVisible();
  expect(await seasonOf(pool.admin)).toMatchObject({
    lock: "jornada",
    ruleset: { id: "classic", version: 1 },
    expectedMatches: { "Fase de Liga": 0, Semis: 4 },
    jornadas: [{ type: "Semis" }, { type: "Semis" }, { type: "Final", date: `${YEAR}-05-30T16:00:00.000Z` }],
  });
  expect(await playOut(pool, "2-1")).toEqual(["Pau 175", "Núria 0"]);
});

test("an office plays LaLiga, and never hears of a semi-final", async ({
  phone,
  source,
  emptyServer,
  openAs,
}) => {
  source.files[pathOf("laliga")] = `= Primera División
▪ Matchday 1
  Aug 15 ${YEAR}
    19:00  Vallès v Norte
    21:30  Azul v Süd
▪ Matchday 2
  Aug 22
    19:00  Norte v Azul
    21:30  Süd v Vallès`;
  await typeName(phone, "El Cinquè");
  await goOn(phone, 2);
  await radio(phone, "LaLiga").tap();
  await goOn(phone, 3);
  await expect(radio(phone, "A league")).toBeChecked();
  await expect(radio(phone, "By match").last()).toBeChecked();
  await expectFits(phone);
  await goOn(phone, 4);
  const pool = await invite(phone, emptyServer, "El Cinquè");
  expect(pool.actions).toBe(7);

  const player = await openAs(pool.friend, "/reglas");
  await expect(player.getByRole("columnheader", { name: "League" })).toBeVisible();
  await expect(player.getByText(/Semi|rules have changed/)).toHaveCount(0);
  expect(requestsOf(player).join()).not.toMatch(/remotes\/admin|competition/);
  expect(await seasonOf(pool.admin)).toMatchObject({
    rulesChangedAt: "",
    expectedMatches: { Liga: 380 },
    jornadas: [{ type: "Liga", lock: "match" }, { type: "Liga" }],
  });
  await call(pool.admin, "groups", "PATCH", {
    group: "Sales",
    memberIds: [pool.friend, pool.admin].map(memberId),
  });
  expect(await playOut(pool, "2-1", "&by=group")).toEqual(["Sales 16"]);
});

test("a fan site plays the World Cup at 1X2", async ({ phone, source, emptyServer }) => {
  const matches = [
    ["Matchday 1", "06-11", "Mexico", "Japan"],
    ["Round of 32", "06-28", "Spain", "Mexico"],
    ["Match for third place", "07-18", "Japan", "Brazil"],
    ["Final", "07-19", "Spain", "Ghana"],
  ].map(([round, day, team1, team2]) => ({
    round,
    date: `${YEAR}-${day}`,
    time: "13:00 UTC-6",
    team1,
    team2,
  }));
  source.files[pathOf("world-cup")] = JSON.stringify({ name: "World Cup", matches });
  await typeName(phone, "La Grada");
  await radio(phone, "Green").tap();
  await goOn(phone, 2);
  await radio(phone, "World Cup").tap();
  await goOn(phone, 3);
  await expect(radio(phone, "A tournament of nations")).toBeChecked();
  await radio(phone, "1X2").tap();
  await goOn(phone, 4);
  const pool = await invite(phone, emptyServer, "La Grada");
  expect(pool.actions).toBe(9);

  await buttonIn(phone, "Go to the matchdays").tap();
  await expect(phone.getByText("Group stage").first()).toBeVisible();
  expect((await seasonOf(pool.admin)).jornadas).toMatchObject([
    { type: "Fase de grupos", date: `${YEAR}-06-11T19:00:00.000Z` },
    { type: "Dieciseisavos" },
    { type: "Tercer puesto" },
    { type: "Final" },
  ]);
  const question = await askQuestion(pool.admin, { options: ["Spain", "Ghana"], points: 10 });
  await sendChoices(pool.friend, question, "answer", ["Spain"]);
  await sendChoices(pool.admin, question, "result", ["Spain"]);
  expect(await playOut(pool, "1")).toEqual(["Pau 89", "Núria 0"]);
});

test("with no file yet, pasted text does, and a change of mind leaves nothing behind", async ({
  phone,
  source,
  emptyServer,
}) => {
  await buttonIn(phone, "Skip").tap();
  await radio(phone, "Premier League").tap();
  await expect(phone.getByRole("alert")).toContainText("openfootball has no file for it yet.");
  await buttonIn(phone, "Use a file, pasted text or the feed").tap();
  await phone.getByLabel("Drop a file or paste").fill(`Matchday 1\n${YEAR}-08-15 15:00 UTC Rovers - United`);
  await buttonIn(phone, "Apply the import").tap();
  await expect(radio(phone, "A league")).toBeChecked();

  source.files[pathOf("champions-league")] = championsFile("N.N. v N.N.");
  await phone.getByRole("link", { name: "Competition" }).tap();
  await radio(phone, "Champions League").tap();
  await expect(phone.getByText("1 matchday that nobody has predicted will be deleted.")).toBeVisible();
  await buttonIn(phone, "Continue").dblclick();
  await expect(phone.getByText("Step 3 of 4")).toBeVisible();
  expect(await seasonOf(await signIn(emptyServer.url, ORGANISER))).toMatchObject({
    lock: "jornada",
    ruleset: { id: "classic", version: 1 },
    jornadas: [{ type: "Fase de Liga" }, { type: "Semis" }, { type: "Semis" }],
  });
});
