import { ANNOUNCEMENT } from "@quiniela/api";
import { connect, memberId } from "@quiniela/test-rig";
import { beforeAll, beforeEach, expect, test } from "vitest";
import { follow } from "./follow";
import { editMember, get, rigForFile, sync } from "./requests";

const TOPIC = `${ANNOUNCEMENT.collection}/${ANNOUNCEMENT.id}`;

const rig = rigForFile();
let guest;
let ana;
let jornada;

async function setPublic(isPublic) {
  await rig.admin.collection("seasons").update((await sync(rig.admin)).season.id, { isPublic });
}

const announced = async () =>
  (await guest.collection(ANNOUNCEMENT.collection).getOne(ANNOUNCEMENT.id)).version;
const embed = (query = "", init = {}) => fetch(`${rig.url}/embed?${query}`, init);
const embedded = async (query) => (await embed(query)).text();
const namesIn = (html) => [...html.matchAll(/<bdi>(.*?)<\/bdi>/g)].map(([, name]) => name);

beforeAll(async () => {
  guest = connect(rig.url);
  ana = await rig.register({ firstName: "Ana", lastName: "Secretsurname" });
  await rig.register({ firstName: "</tr><b>Pau" });
  await rig.register({ firstName: "Watcher", isViewer: true });
  jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1", "7-7"]);
  await rig.enterResults(jornada, ["2-1"]);
});

beforeEach(() => setPublic(true));

test("a guest hears of a result, and the table is then the new one", async () => {
  const { heard } = await follow(guest, [TOPIC]);
  const before = await announced();
  const saving = rig.enterResults(jornada, ["3-1"]);
  await heard(TOPIC, ({ record }) => record.version !== before);
  expect((await get(guest, "standings")).rows[0]).toMatchObject({ name: "Ana", score: 4 });
  await saving;
});

test("every kind of change to a table is announced, and a pick is not", async () => {
  const next = await rig.createJornada();
  const versions = [await announced()];
  await rig.predict(ana, next, ["1-1"]);
  expect(await announced()).toBe(versions[0]);

  let laia;
  for (const change of [
    () => rig.enterResults(next, ["1-1"]),
    () => rig.admin.collection("jornadas").delete(next.id),
    async () => {
      laia = await rig.register();
    },
    () => editMember(laia, laia, { firstName: "Laia" }),
    () => editMember(rig.admin, laia, { isViewer: true }),
    () => rig.admin.collection("users").delete(memberId(laia)),
    () => setPublic(false),
  ]) {
    await change();
    expect(versions, String(change)).not.toContain(await announced());
    versions.push(await announced());
  }
});

test("a private pool shows no table and gives no sign of life", async () => {
  await setPublic(false);
  await rig.enterResults(jornada, ["2-1"]);
  expect(await announced()).toBe("");
  const response = await embed("lang=en");
  const page = await response.text();
  expect([response.status, namesIn(page)]).toEqual([403, []]);
  expect(page).toContain("These standings are private.");
});

test("nothing of a member is public but a display name, totals and an id", async () => {
  const table = await get(guest, "standings");
  for (const row of table.rows) {
    expect(Object.keys(row).sort()).toEqual([
      "exactMatches",
      "id",
      "name",
      "outcomeMatches",
      "rank",
      "score",
    ]);
  }
  expect(JSON.stringify(table) + (await embedded())).not.toMatch(/Secretsurname|example\.com|Watcher/);
});

test("the page has no script, keeps names as text and cuts the table after a whole row", async () => {
  const names = ["Ana", "&lt;/tr>&lt;b>Pau", "Admin"];
  const page = await embedded();
  expect(namesIn(page)).toEqual(names);
  expect(page).toContain("Classificació");
  expect(page).not.toContain("<script");

  const topTwo = await embedded("top=2&lang=ES&theme=dark");
  expect(namesIn(topTwo)).toEqual(names.slice(0, 2));
  expect(topTwo).toMatch(/lang="es" data-theme="dark".*Jugador.*Puntos.*<\/td><\/tr><\/tbody><\/table>/s);
  expect(await embedded("top=3")).toBe(page);
  expect(await embedded("top=99")).toBe(page);
});

test("the page is not sent again until it changes", async () => {
  const headers = { "If-None-Match": (await embed()).headers.get("ETag") };
  expect((await embed("", { headers })).status).toBe(304);
  await rig.enterResults(jornada, ["1-0"]);
  expect((await embed("", { headers })).status).toBe(200);
});

test.each([
  ["lang=en&top=0", 400, "“top” must be a whole number"],
  ["lang=es&theme=blue", 400, "«theme» debe ser"],
  ["lang=fr", 400, "«lang» ha de ser"],
  ["lang=en&season=nosuchseason000", 404, "“season” is not the id"],
])("?%s is a %i page that can be framed and names the cause", async (query, status, message) => {
  const response = await embed(query);
  expect([response.status, response.headers.get("X-Frame-Options")]).toEqual([status, null]);
  expect(await response.text()).toContain(message);
});

test("the widget's script is compressed, and checked for a newer one on each load", async () => {
  const { headers } = await fetch(`${rig.url}/widget.js`, { headers: { "Accept-Encoding": "gzip" } });
  expect([headers.get("Content-Encoding"), headers.get("Cache-Control")]).toEqual(["gzip", "no-cache"]);
});

test("a new season is announced and starts private, while the last stays public by its id", async () => {
  const { seasonId } = await get(guest, "standings");
  const before = await announced();
  await rig.admin.collection("seasons").create({ name: "Next" });
  expect(await announced()).not.toBe(before);
  expect((await embed()).status).toBe(403);
  expect(namesIn(await embedded(`season=${seasonId}`))).toContain("Ana");
});
