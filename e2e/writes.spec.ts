import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startOpenfootball, startProvider } from "@quiniela/test-rig";
import { test as base, expect } from "./src/fixtures";
import { loseReplies } from "./src/lose-replies";
import { MEMBERS } from "./src/writes/members";
import { PLAYING } from "./src/writes/playing";
import { PROFILE } from "./src/writes/profile";
import { SETTINGS } from "./src/writes/settings";
import { STARTING } from "./src/writes/starting";
import { sweep } from "./src/writes/sweep";

const WRITES = [...STARTING, ...PLAYING, ...SETTINGS, ...MEMBERS, ...PROFILE];
const PHONE = { viewport: { width: 360, height: 740 }, reducedMotion: "reduce" };

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async sources({}, provide) {
    const [provider, openfootball] = await Promise.all([startProvider(), startOpenfootball()]);
    await provide({ provider, openfootball });
    await Promise.all([provider.stop(), openfootball.stop()]);
  },
  rigOptions: ({ sources: { provider, openfootball } }, provide) =>
    provide({
      env: { QUINIELA_FOOTBALL_DATA_URL: provider.url, QUINIELA_OPENFOOTBALL_URL: openfootball.url },
    }),
  async scene({ rig, sources, openAs }, provide) {
    const nuria = await rig.register({ firstName: "Núria", email: "nuria@example.com", isAdmin: true });
    const ana = await rig.register({ firstName: "Ana" });
    const page = await openAs(nuria, "/admin/season", PHONE);
    await expect(page.getByLabel("Season name")).toBeVisible();
    await provide({ page, rig, nuria, ana, ...sources });
  },
});

test.describe.configure({ timeout: 240_000 });

test("every write whose reply is lost acts once, and the screen says that it was done", async ({ scene }) => {
  const lost = await loseReplies(scene.page);
  const actedAgain = [];
  scene.page.on("response", (response) => {
    const isRepeat = response.request().headers()["idempotency-key"];
    if (isRepeat && !response.headers()["idempotent-replayed"])
      actedAgain.push(new URL(response.url()).pathname);
  });

  await sweep(scene, WRITES, async (button, answered, { sends }) => {
    const before = lost.writes.length;
    await button.click();
    await answered();
    expect(lost.writes.length - before).toBe(Object.keys(sends).length);
  });
  // Signing in stores nothing, so it has no reply to keep.
  expect(actedAgain).toEqual(["/api/collections/users/auth-with-password"]);
});

test("every button that writes acts once for a double tap", async ({ scene }) => {
  const { mouse } = scene.page;
  await sweep(scene, WRITES, async (button, answered, { isRepeatable }) => {
    await button.click({ clickCount: isRepeatable ? 1 : 2 });
    await answered();
    if (isRepeatable) return;
    // Where the reply is quicker than the finger, the second tap lands on whatever has come under it.
    await mouse.down({ clickCount: 2 });
    await mouse.up({ clickCount: 2 });
  });
});

base("every function of the admin's that writes is swept", () => {
  const root = join(import.meta.dirname, "../mfe-admin/src");
  const commands = readdirSync(root, { recursive: true })
    .filter((file) => /(?<!\.test|\.stories)\.tsx?$/.test(file))
    .flatMap((file) => readFileSync(join(root, file), "utf8").split(/^(?=export )/m))
    .filter((source) => /method: "(?!GET)/.test(source.replace(/.*\/api\/quiniela\/sync".*/, "")))
    .map((source) => /(?:function|const) (\w+)/.exec(source)[1]);
  const swept = WRITES.flatMap(({ sends }) => Object.keys(sends));
  expect(commands).toContain("adjustPoints");
  expect(commands.filter((command) => !swept.includes(command))).toEqual([]);
});
