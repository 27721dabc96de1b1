import { PASSWORD } from "@quiniela/test-rig";
import { expectNotice, manage } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { fill, inEnglish } from "./src/form-controls";

const PHONE = { viewport: { width: 320, height: 640 } };

const accountOf = (page, name) => page.getByRole("group", { name: `Account: ${name}` });

async function makeLink(page, member, kind) {
  await accountOf(page, member).getByRole("button", { name: kind }).click();
  await page.getByRole("button", { name: "Make the link" }).click();
  const link = await page.getByRole("textbox", { name: "One-time link" }).inputValue();
  await page.getByRole("button", { name: "Done" }).click();
  return link;
}

test("a closed pool takes the invited, until their link is withdrawn", async ({ rig, openAs }) => {
  const organiser = await openAs(await rig.register({ isAdmin: true }), "/admin/members", PHONE);
  await organiser.getByRole("button", { name: "Invitations" }).click();
  await organiser.getByLabel("Only people with an invitation").click();
  await expect(organiser.getByLabel("Only people with an invitation")).toBeChecked();
  await fill(organiser, { "Who is the link for?": "Office" }, "Make a link");
  const link = await organiser.getByRole("textbox", { name: "Office" }).inputValue();

  const stranger = await inEnglish(openAs(null));
  await stranger.getByRole("button", { name: "No account yet?" }).click();
  await expect(stranger.getByText("This pool is by invitation.")).toBeVisible();

  const guest = await inEnglish(openAs(null, link));
  await fill(
    guest,
    { "First name": "Ana", "Last name": "Roca", Email: "ana@example.com", Password: PASSWORD },
    "Register",
  );
  await expect(guest).toHaveURL("/jornadas");

  await organiser.getByRole("button", { name: "Withdraw: Office" }).click();
  await expect(organiser.getByRole("textbox", { name: "Office" })).toBeHidden();
  await stranger.goto(link);
  await expect(stranger.getByText("This invitation is no longer valid.")).toBeVisible();
});

test("a member added by name gets marked picks, claims their place, and is removed", async ({
  rig,
  openAs,
}) => {
  const jornada = await rig.createJornada({ matches: 2 });
  const organiser = await openAs(await rig.register({ isAdmin: true }), "/admin/members");
  await organiser.getByRole("button", { name: "Add by name" }).click();
  await fill(organiser, { "First name": "Núria" }, "Add");
  const link = await makeLink(organiser, "Núria", "Link to join");

  await organiser.getByRole("navigation", { name: "Administration sections" }).getByText("Matchdays").click();
  const missing = await manage(organiser, jornada.name, "Who is missing");
  await expect(missing.getByRole("textbox", { name: "reminder" })).toHaveValue(
    /Still to predict: Admin, Núria and Player1\n/,
  );
  await missing.getByRole("button", { name: "Enter: Núria" }).click();
  await organiser.getByRole("dialog", { name: "Predictions for Núria" }).getByRole("textbox").first().click();
  await organiser.keyboard.type("2100");
  await organiser.getByRole("button", { name: "Save predictions" }).click();
  await expect(missing.getByRole("textbox", { name: "reminder" })).toHaveValue(
    /Still to predict: Admin and Player1\n/,
  );
  await missing.getByRole("button", { name: "Correct: Núria" }).click();
  const correction = organiser.getByRole("dialog", { name: "Predictions for Núria" });
  await expect(correction.getByRole("textbox").first()).toHaveValue("");
  await organiser.keyboard.type("12\n");
  await expect(correction).toBeHidden();

  const nuria = await inEnglish(openAs(null, link, PHONE));
  await nuria.getByRole("button", { name: "I'd rather set a password" }).click();
  await expect(nuria.getByLabel("First name")).toHaveValue("Núria");
  await fill(nuria, { "Last name": "Serra", Email: "nuria@example.com", Password: PASSWORD }, "Register");
  const marks = nuria.getByText("Entered by the organiser");
  await expect(marks).toHaveCount(2);
  await expect(nuria.getByRole("textbox").first()).toHaveValue("1");
  await nuria.getByRole("textbox").first().fill("3");
  await expect(nuria.getByText("All saved")).toBeVisible();
  await expect(marks).toHaveCount(1);

  await rig.close(jornada);
  await organiser.goto(`/jornadas/${jornada.id}/partido/${jornada.matches[1].id}`);
  await expect(organiser.getByRole("listitem").filter({ hasText: "Entered by the organiser" })).toHaveText([
    /Núria/,
  ]);

  await organiser.goto("/admin/members");
  await accountOf(organiser, "Núria Serra").getByRole("button", { name: "Remove" }).click();
  await expectNotice(organiser, "Núria Serra has been removed.");
  await expect(nuria.getByRole("alert")).toContainText("your account is no longer in this pool");
});

test("with no mail, a lost password takes a link from the organiser", async ({ rig, openAs }) => {
  const oldPhone = await openAs(await rig.register({ firstName: "Pau" }), "/clasificacion", PHONE);
  const pau = await inEnglish(openAs(null, "/", PHONE));
  await pau.getByRole("button", { name: "Forgot your password?" }).click();
  await expect(pau.getByText("Ask the organiser for a password link.")).toBeVisible();

  const organiser = await openAs(await rig.register({ isAdmin: true }), "/admin/members");
  const link = await makeLink(organiser, "Pau Puig", "Password link");
  await pau.goto(link);
  await fill(pau, { "New password": "short" }, "Save and log in");
  await expect(pau.getByText("The password is too weak.")).toBeVisible();
  await fill(pau, { "New password": "a-new-password" }, "Save and log in");
  await expect(pau).toHaveURL("/jornadas");
  await expect(oldPhone.getByRole("button", { name: "Forgot your password?" })).toBeVisible();

  await pau.goto("/perfil");
  await pau.getByRole("button", { name: "Get my calendar link" }).click();
  const calendar = await pau.getByRole("textbox", { name: "Your private calendar link" }).inputValue();
  expect(await (await fetch(calendar)).text()).toContain("BEGIN:VCALENDAR");
  await expectAccessible(pau);

  await pau.goto(link);
  await expect(
    pau.getByText("has expired. You don't need it here: you are logged in as Pau Puig."),
  ).toBeVisible();
});
