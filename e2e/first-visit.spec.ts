import { expect, test } from "./src/fixtures";
import { goalBoxes } from "./src/prediction-controls";

test("a first visit asks for its data and its language's texts before the shell has come, and only once", async ({
  rig,
  openAs,
}) => {
  await rig.createJornada({ matches: 18 });
  const page = await openAs(await rig.register(), "/icon.svg");
  const asked = [];
  page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    const isFromNothing = pathname.endsWith("/sync") && request.postData() === "{}";
    if (isFromNothing || pathname.includes("/texts-")) asked.push(pathname.replace(/\.\w+\.js$/, ""));
  });
  const sorted = () => asked.toSorted((a, b) => a.localeCompare(b));
  const held = [];
  await page.route("**/main.*.js", (route) => held.push(route), { times: 1 });
  const early = ["/api/quiniela/sync", "/remotes/jornadas/texts-en", "/texts-en"];

  await page.goto("/jornadas", { waitUntil: "commit" });
  await expect.poll(sorted).toEqual(early);
  await held[0].continue();
  await expect(goalBoxes(page)).toHaveCount(36);
  expect(sorted()).toEqual(early);

  await page.reload();
  await expect(goalBoxes(page)).toHaveCount(36);
  expect(asked.filter((path) => path.endsWith("/sync"))).toHaveLength(1);
});
