import { memberId } from "@quiniela/test-rig";
import { expect, test } from "./src/fixtures";

const expectedMatches = { "Fase de Liga": 0, "Play-offs": 0, Octavos: 0, Quartos: 0, Semis: 2, Final: 1 };

test("nobody is champion while a missing pick can be entered, or a void final played, without a word", async ({
  rig,
  openAs,
}) => {
  const [pau, maria] = await Promise.all(["Pau", "Maria"].map((firstName) => rig.register({ firstName })));
  const semis = await rig.createJornada({ type: "Semis", matches: 2 });
  await rig.predict(pau, semis, ["1-1", "1-1"]);
  await rig.predict(maria, semis, ["1-1", "0-0"]);
  await rig.enterResults(semis, ["1-1", "1-1"]);
  await rig.admin.collection("seasons").update(semis.seasonId, { expectedMatches });
  const final = await rig.createJornada({ type: "Final", matches: [{ teamA: "Reus", teamB: "Olot" }] });
  await rig.predict(pau, final, ["1-0"]);
  await rig.close(final);
  async function setStatus(status) {
    const { matches, revision } = await rig.admin.collection("jornadas").getOne(final.id);
    await rig.admin
      .collection("jornadas")
      .update(final.id, { matches: [{ ...matches[0], status }], revision });
  }

  const page = await openAs(maria, "/clasificacion");
  await expect(page.getByText("Can still win").locator("..")).toContainText("2 of 3");

  await setStatus("void");
  await expect(page.getByText("Pau wins the pool if Reus – Olot stays void")).toBeVisible();

  await setStatus(undefined);
  const body = { playerId: memberId(maria), scores: { [final.matches[0].id]: { teamA: 0, teamB: 1 } } };
  await rig.admin.send(`/api/quiniela/jornadas/${final.id}/missing`, { method: "POST", body });
  await rig.enterResults(final, ["0-2"]);
  await expect(page.getByText("Maria wins the pool", { exact: true })).toBeVisible();
});
