import { generateSeason } from "@quiniela/demo-data";
import { createSheet } from "@quiniela/scoring-engine";
import { memberId } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { editMember, get, rigForFile, scoreText, sheetOf } from "./requests";

const rig = rigForFile();

const POINTS = {
  "Fase de Liga": [8, 4],
  "Play-offs": [20, 10],
  Octavos: [30, 15],
  Quartos: [40, 20],
  Semis: [50, 25],
  Final: [75, 40],
};

/** The table by the plainest means, sharing nothing with the engine. */
function naiveTable(members, jornadas) {
  const rows = members.map(({ id }) => {
    const row = { id, score: 0, exactMatches: 0, outcomeMatches: 0 };
    for (const { type, matches, predictions } of jornadas) {
      for (const { matchId, score } of predictions.filter(({ playerId }) => playerId === id)) {
        const { result } = matches.find((match) => match.id === matchId);
        if (score.teamA === result.teamA && score.teamB === result.teamB) {
          row.score += POINTS[type][0];
          row.exactMatches++;
        } else if (Math.sign(score.teamA - score.teamB) === Math.sign(result.teamA - result.teamB)) {
          row.score += POINTS[type][1];
          row.outcomeMatches++;
        }
      }
    }
    return row;
  });
  return rows.map((row) => ({ ...row, rank: 1 + rows.filter(({ score }) => score > row.score).length }));
}

test("a whole season played over HTTP gives the table of a naive calculation after every jornada", async () => {
  const { members, jornadas } = generateSeason({ seed: 2026, players: 12 });
  expect(jornadas.flatMap(({ matches }) => matches)).toHaveLength(189);
  expect(new Set(jornadas.map(({ type }) => type))).toEqual(new Set(Object.keys(POINTS)));

  await editMember(rig.admin, rig.admin, { isViewer: true });
  const clients = new Map();
  for (const { id, firstName, lastName } of members)
    clients.set(id, await rig.register({ firstName, lastName }));
  const serverId = (id) => memberId(clients.get(id));

  for (const [round, { name, type, matches, predictions }] of jornadas.entries()) {
    const jornada = await rig.createJornada({ name, type, matches });
    const matchIds = new Map(matches.map(({ id }, index) => [id, jornada.matches[index].id]));
    const pickOf = (id, match) =>
      predictions.find((pick) => pick.playerId === id && pick.matchId === match.id);
    await Promise.all(
      members.map(({ id }) =>
        rig.predict(
          clients.get(id),
          jornada,
          matches.map((match) => scoreText(pickOf(id, match)?.score)),
        ),
      ),
    );
    await rig.enterResults(
      jornada,
      matches.map(({ result }) => scoreText(result)),
    );

    const sent = predictions.map(({ playerId, matchId, score }) => ({
      playerId: serverId(playerId),
      matchId: matchIds.get(matchId),
      score,
    }));
    expect(JSON.stringify(await sheetOf(rig.admin, jornada))).toBe(JSON.stringify(createSheet(sent)));

    const { rows } = await get(rig.admin, "standings");
    const expected = naiveTable(members, jornadas.slice(0, round + 1));
    expect(rows.map(({ rank }) => rank)).toEqual(expected.map(({ rank }) => rank).sort((a, b) => a - b));
    for (const { id, ...totals } of expected) {
      expect(rows.find((row) => row.id === serverId(id))).toMatchObject(totals);
    }
  }
});
