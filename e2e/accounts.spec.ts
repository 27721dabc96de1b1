import { PASSWORD } from "@quiniela/test-rig";
import { expect, expectAccessible, test } from "./src/fixtures";
import { typeGoals } from "./src/prediction-controls";

test("the entrance names each refusal and keeps what was typed", async ({ rig, page }) => {
  await rig.register({ firstName: "Ana", email: "ana@example.com", language: "es" });
  await page.goto("/reglas");
  await expect(page.getByRole("heading", { name: "Inicia la sessió" })).toBeVisible();
  await page.getByRole("button", { name: "English" }).click();

  async function submit(button, fields) {
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
    await page.getByRole("button", { name: button, exact: true }).click();
  }
  async function expectRefusal(button, fields, message) {
    await submit(button, fields);
    await expect(page.getByRole("alert")).toContainText(message);
  }

  await expectRefusal("Log in", {}, "Please enter email and password.");
  await expectRefusal(
    "Log in",
    { Email: "ana@example.com", Password: "wrong" },
    "Incorrect email or password.",
  );
  await expectAccessible(page);

  await page.getByRole("button", { name: "No account yet? Register" }).click();
  await expectRefusal("Register", {}, "Please fill in all fields.");
  const names = { "First name": "Pau", "Last name": "Soler" };
  await expectRefusal("Register", { ...names, Email: "pau@example.com", Password: "12345" }, "too weak");
  await expectRefusal("Register", { Password: "é".repeat(80) }, "at most");
  await expectRefusal("Register", { Email: "pau", Password: PASSWORD }, "Wrong email.");
  await expectRefusal("Register", { Email: "Ana@Example.com " }, "This email is already registered.");
  await expectRefusal("Register", { "Last name": "x".repeat(81) }, "at most 80 characters");
  await expect(page.getByLabel("First name")).toHaveValue("Pau");

  await page.getByRole("button", { name: "Already registered? Log in" }).click();
  await submit("Log in", {});
  await expect(page.getByRole("heading", { name: "Reglas", level: 1 })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});

test("a profile changes name, language and password, and this device stays signed in and live", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const page = await openAs(ana, "/perfil");
  const otherDevice = await openAs(ana, "/reglas");
  await expect(otherDevice.getByText("Hello, Ana")).toBeVisible();

  await page.getByLabel("Current password").fill("not it");
  await page.getByLabel("New password", { exact: true }).fill("another");
  await page.getByLabel("Confirm new password").fill("another");
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByRole("alert")).toContainText("Please ensure your current password is correct.");
  await page.getByLabel("Current password").fill(PASSWORD);
  await page.getByRole("button", { name: "Change password" }).click();
  await expect(page.getByText("Password updated.")).toBeVisible();
  await expect(page.getByLabel("Current password")).toHaveValue("");

  await page.getByLabel("First name").fill(" ");
  await page.getByRole("button", { name: "Save profile" }).click();
  await expect(page.getByRole("alert")).toHaveText("The name cannot be empty.");
  await page.getByLabel("First name").fill("$t(x) {{name}} <b>");
  await page.getByLabel("Language").selectOption("Català");
  await page.getByRole("button", { name: "Save profile" }).click();
  await expect(page.getByText("Perfil actualitzat.")).toBeVisible();
  await expect(page.getByText("Hola, $t(x) {{name}} <b>")).toBeVisible();

  await page.getByRole("link", { name: "Jornades" }).click();
  await rig.createJornada({ name: "Després del canvi" });
  await expect(page.getByRole("heading", { name: "Després del canvi" })).toBeVisible();

  await expect(otherDevice.getByRole("heading", { name: "Log in" })).toBeVisible();
  await expect(otherDevice.getByRole("alert")).toContainText("your password or email address was changed");
});

test("logging out leaves no typing behind", async ({ rig, openAs }) => {
  await rig.createJornada();
  const page = await openAs(await rig.register());
  await typeGoals(page, "2");
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
  const kept = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key !== "quiniela-language"));
  await expect.poll(kept).toEqual([]);
});
