import { memberId } from "@quiniela/test-pool";
import { expect, test } from "./src/fixtures";

const expectedMatches = { "Fase de Liga": 0, "Play-offs": 0, Octavos: 0, Quartos: 0, Semis: 2, Final: 1 };

test("nobody is champion while a missing pick can be entered, or a void final played, without a word", async ({
  pool,
  openAs,
}) => {
  const [pau, maria] = await Promise.all(["Pau", "Maria"].map((firstName) => pool.register({ firstName })));
  const semis = await pool.createJornada({ type: "Semis", matches: 2 });
  await pool.predict(pau, semis, ["1-1", "1-1"]);
  await pool.predict(maria, semis, ["1-1", "0-0"]);
  await pool.enterResults(semis, ["1-1", "1-1"]);
  await pool.admin.collection("seasons").update(semis.seasonId, { expectedMatches });
  const final = await pool.createJornada({ type: "Final", matches: [{ teamA: "Reus", teamB: "Olot" }] });
  await pool.predict(pau, final, ["1-0"]);
  await pool.close(final);
  async function setStatus(status) {
    const { matches, revision } = await pool.admin.collection("jornadas").getOne(final.id);
    await pool.admin
      .collection("jornadas")
      .update(final.id, { matches: [{ ...matches[0], status }], revision });
  }

  const page = await openAs(maria, "/clasificacion");
  await expect(page.getByText("Can still win").locator("..")).toContainText("2 of 3");

  await setStatus("void");
  await expect(page.getByText("Pau wins the pool if Reus – Olot stays void")).toBeVisible();

  await setStatus(undefined);
  const body = { playerId: memberId(maria), scores: { [final.matches[0].id]: { teamA: 0, teamB: 1 } } };
  await pool.admin.send(`/api/quiniela/jornadas/${final.id}/missing`, { method: "POST", body });
  await pool.enterResults(final, ["0-2"]);
  await expect(page.getByText("Maria wins the pool", { exact: true })).toBeVisible();
});
