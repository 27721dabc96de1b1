import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PASSWORD, startRig } from "@quiniela/test-rig";
import { storedPicks } from "../src/prediction-controls";
import { driveWindow } from "./drive-window";

const box = (number) => `(//input[starts-with(@aria-label, "Goals for")])[${number}]`;
const link = (name) => `//a[normalize-space() = "${name}"]`;

let rig;
test.beforeAll(async () => {
  rig = await startRig();
});
test.afterAll(() => rig.stop());

test("a player signs in, predicts, sees the table and the chart move, and logs out", async () => {
  const ana = await rig.register({ firstName: "Ana", email: "ana@example.com", language: "en" });
  const pau = await rig.register({ firstName: "Pau" });
  const jornada = await rig.createJornada();
  await rig.predict(pau, jornada, ["1-0", "1-1", "0-2"]);
  await rig.admin.send("/api/quiniela/identity", { method: "PATCH", body: { accent: "#0b6b4a" } });

  await driveWindow(async (phone) => {
    async function expectScreen(name, text) {
      await expect.soft.poll(() => phone.evaluate("document.body.innerText")).toMatch(text);
      writeFileSync(test.info().outputPath(`${name}.png`), await phone.screenshot());
      const overflow = "document.documentElement.scrollWidth - document.documentElement.clientWidth";
      expect.soft(await phone.evaluate(overflow), `${name} scrolls sideways`).toBe(0);
    }
    const typed = () =>
      phone.evaluate(`[...document.querySelectorAll("input[inputmode]")].map(({ value }) => value).join("")`);

    await phone.goto(rig.url);
    expect.soft(await phone.evaluate("innerWidth")).toBeLessThanOrEqual(500);
    await phone.click('//input[@type = "email"]');
    await phone.type("ana@example.com");
    await phone.click('//input[@type = "password"]');
    await phone.type(PASSWORD);
    await expectScreen("sign-in", /Inicia la sessió/);
    const submit = `getComputedStyle(document.querySelector("[type=submit]")).backgroundColor`;
    expect.soft(await phone.evaluate(submit), "the pool's accent").toBe("rgb(11, 107, 74)");
    await phone.click('//button[@type = "submit"]');

    await phone.click(box(1));
    await phone.type("210013");
    await expectScreen("predictions", /All saved/);
    expect(await storedPicks(ana)).toEqual(["2-1", "0-0", "1-3"]);

    await phone.click(box(1));
    await phone.type("3");
    await phone.goto(`${rig.url}/reglas`);
    await expect.poll(() => storedPicks(ana)).toEqual(["3-1", "0-0", "1-3"]);
    await phone.goto(rig.url);
    await expectScreen("later-visit", /3 of 3/);
    await expect.soft.poll(typed).toBe("310013");

    await phone.click(link("Standings"));
    await expectScreen("no-results", /Pau/);
    await rig.enterResults(jornada, ["3-1", "0-0", "1-3"]);
    await expectScreen("standings", /Ana[^]*\b24\b[^]*Pau/);

    await phone.click(link("Chart"));
    await expect.poll(() => phone.evaluate("document.querySelector('main').textContent")).toContain("Ana 24");
    await expectScreen("chart", /Ana/);

    expect.soft(await phone.evaluate("document.body.innerText")).not.toContain("Log out");
    await phone.click('//button[@aria-label = "Your account"]');
    await expectScreen("menu", /Log out/);
    await phone.click('//button[normalize-space() = "Log out"]');
    await expectScreen("logged-out", /Log in/);
  });
});
