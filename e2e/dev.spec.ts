import { execa } from "execa";
import { expect, requestsOf, test } from "./src/fixtures";
import { freePort } from "./src/free-port";

test("remotes run from their sources against a running pool, which others see unchanged", async ({
  rig,
  openAs,
}) => {
  const jornada = await rig.createJornada();
  await rig.predict(rig.admin, jornada, ["2-1"]);
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const dev = execa(
    "npm",
    ["run", "dev", "--", "charts", "standings", "--pool", rig.url, "--port", String(port)],
    {
      reject: false,
    },
  );
  try {
    await expect
      .poll(
        () =>
          fetch(`${url}/api/health`).then(
            ({ ok }) => ok,
            () => false,
          ),
        { timeout: 40_000 },
      )
      .toBe(true);
    const entryAt = async (origin) =>
      (await (await fetch(`${origin}/remotes/standings/mf-manifest.json`)).json()).metaData.remoteEntry.name;
    expect(await entryAt(url)).toBe("entry.js");
    expect(await entryAt(rig.url)).toMatch(/^entry\.\w{8}\.js$/);

    const page = await openAs({ baseURL: url, authStore: rig.admin.authStore }, "/clasificacion");
    const row = page.getByRole("row", { name: /Admin/ });
    await expect(row).toBeVisible();
    await expect(row).not.toContainText("8");
    await rig.enterResults(jornada, ["2-1"]);
    await expect(row).toContainText("8");
    const styles = await Promise.all(
      requestsOf(page)
        .filter((address) => /standings.*\.css$/.test(address))
        .map(async (address) => (await fetch(address)).text()),
    );
    expect(styles.join(), "the switches that a pool's accent uses").toContain("var(--lightningcss-dark");
    await page.close();
  } finally {
    dev.kill();
    await dev;
  }
});
