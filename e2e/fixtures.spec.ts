import { expect, expectAccessible, test } from "./src/fixtures";

test("a page opened as a member holds that member's sign-in", async ({ rig, openAs }) => {
  const ana = await rig.register({ firstName: "Ana" });
  const page = await openAs(ana, "/api/health");
  const stored = await page.evaluate(() => JSON.parse(localStorage.getItem("pocketbase_auth")));
  expect(stored).toMatchObject({ token: ana.authStore.token, record: { firstName: "Ana" } });
});

test("a fault of accessibility and an uncaught error are both noticed", async ({ page, pageErrors }) => {
  await page.setContent("<h1>Faults</h1><button></button><script>throw new Error('Planted')</script>");
  await expect(expectAccessible(page)).rejects.toThrow("button-name");
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining("Planted")]);
});

test("the portal refuses inline code, which is noticed, as is a call to a third party", async ({
  page,
  pageErrors,
}) => {
  await page.route("http://third.invalid/", (route) => route.abort());
  await page.goto("/");
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    // oxlint-disable-next-line no-implied-eval -- This is the planted fault.
    setTimeout("window.ran = true");
  });
  await expect.poll(() => pageErrors.join()).toMatch(/refused inline.*refused eval/s);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  await page.goto("/api/health");
  await page.evaluate(() => fetch("http://third.invalid/").catch(() => undefined));
  expect(pageErrors.splice(0).slice(2)).toEqual(["A third party: http://third.invalid/"]);
});
