import { askQuestion, memberId, sendChoices } from "@quiniela/test-rig";
import { expect, expectAccessible, requestsOf, test } from "./src/fixtures";

const PHONE = { viewport: { width: 320, height: 640 } };
const expectedMatches = { "Fase de Liga": 0, "Play-offs": 0, Octavos: 0, Quartos: 0, Semis: 0, Final: 1 };

test("questions go from the organiser's suggestion to the table, and nobody wins while one is undecided", async ({
  rig,
  openAs,
}) => {
  const [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  const final = await rig.createJornada({ type: "Final", matches: [{ teamA: "Reus", teamB: "Olot" }] });
  await rig.admin.collection("seasons").update(final.seasonId, { expectedMatches });
  await rig.predict(pau, final, ["1-0"]);

  const phone = await openAs(ana, "/jornadas", PHONE);
  await expect(phone.getByRole("group", { name: /Reus/ })).toBeVisible();
  expect(requestsOf(phone).filter((name) => /question|answer/.test(name))).toEqual([]);

  await rig.admin.collection("users").update(memberId(rig.admin), { language: "en" });
  const admin = await openAs(rig.admin, "/admin/questions");
  await admin.getByRole("button", { name: "Champion" }).click();
  await expect(admin.getByLabel("Options")).toHaveValue("Olot\nReus");
  await admin.getByRole("button", { name: "Save the question" }).dblclick();
  await expect(admin.getByText("1 question", { exact: true })).toBeVisible();
  const scorer = await askQuestion(rig.admin, {
    text: "Top scorer?",
    options: [],
    points: 100,
    date: final.date,
  });
  await sendChoices(pau, scorer, "answer", ["Mensah"]);

  await phone.reload();
  const champion = phone.getByRole("region", { name: "Who will be champions?" });
  await champion.getByRole("combobox").selectOption("Reus");
  await expect(champion.getByText("Saved", { exact: true })).toBeVisible();
  await expectAccessible(phone);
  await champion.getByRole("link", { name: "1 more question" }).click();
  const typed = phone.getByRole("region", { name: "Top scorer?" });
  await typed.getByRole("textbox").pressSequentially("nuno  baia");
  await expect(typed.getByText("Saved", { exact: true })).toBeVisible();

  await admin.getByRole("button", { name: "Who is missing" }).click();
  await expect(admin.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Admin.*2 questions/,
    /Pau.*1 question/,
  ]);
  await admin.keyboard.press("Escape");

  await phone.context().setOffline(true);
  await typed.getByRole("textbox").fill("Pujol");
  await expect(typed.getByText("Not saved", { exact: true })).toBeVisible();
  await admin.getByRole("group", { name: "Top scorer?" }).getByRole("button", { name: "Edit" }).click();
  await admin.getByRole("dialog").getByLabel("Deadline").fill("2099-01-01T20:00");
  await rig.admin.collection("questions").update(scorer.id, { isClosed: true });
  await admin.getByRole("button", { name: "Save the question" }).click();
  await expect(admin.getByText("the new deadline does not reopen it")).toBeVisible();
  await rig.enterResults(final, ["1-0"]);
  await phone.context().setOffline(false);
  await expect(phone.getByRole("alert").filter({ hasText: "Top scorer? (Pujol)" })).toBeVisible();
  await expect(typed.getByRole("listitem").filter({ hasText: "Mensah" })).toContainText("Pau");
  await phone.getByRole("button", { name: "Close this notice" }).click();

  await phone.getByRole("link", { name: "Standings" }).click();
  await expect(phone.getByText("Can still win").locator("..")).toContainText("at most 2 of 3");

  await admin.getByRole("group", { name: "Top scorer?" }).getByRole("button", { name: "Result" }).click();
  await admin.getByRole("checkbox", { name: "nuno baia 1 player" }).check();
  await expectAccessible(admin);
  await admin.getByRole("button", { name: "Save the result" }).click();
  await expect(phone.getByText("Ana wins the pool")).toBeVisible();
  await expect(phone.getByText("Totals include 1 bonus question")).toBeVisible();
  await phone.getByRole("row", { name: /Ana/ }).getByRole("link").click();
  await expect(phone.getByRole("list", { name: "Bonus questions" })).toContainText("+100");

  await admin.getByRole("group", { name: "Top scorer?" }).getByRole("button", { name: "Result" }).click();
  await admin.getByRole("checkbox", { name: "nuno baia 1 player" }).uncheck();
  await admin.getByRole("checkbox", { name: "Mensah 1 player" }).check();
  await admin.getByRole("button", { name: "Save the result" }).click();
  const moves = admin.getByRole("dialog", { name: "This moves points" });
  await expect(moves.locator("tbody tr")).toHaveText([/^Pau.*\+100 pts/, /^Ana.*−100 pts/]);
  await moves.getByRole("button", { name: "Save the result" }).click();
  await expect(phone.getByRole("region", { name: "Your points have changed" })).toContainText("−100 pts");
});
