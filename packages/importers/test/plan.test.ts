import { describe, expect, test } from "vitest";
import { parseImportRequest, planImport } from "../src";
import { CUP, FORMATS, outline } from "./samples";
import { emptySeason } from "./season";

const changes = ({ jornadas }) => jornadas.map(({ change }) => change);
const idsOf = ({ jornadas }) => jornadas.flatMap(({ matches }) => matches.map(({ id }) => id));
const withoutIds = ({ jornadas }) =>
  jornadas.map(({ name, type, date, isClosed, matches }) => ({
    type,
    date,
    isClosed,
    ...outline({ jornadas: [{ name, matches }] }),
  }));

async function seasonWith(source, choices) {
  const season = emptySeason();
  await season.import(source, choices);
  return season;
}

test("a void match in the pool's own export keeps its result, which counts again if the status is lifted", async () => {
  const season = await seasonWith(
    "Matchday,Type,Deadline,Date,Home,Away,Home goals,Away goals,Status\nFirst,Final,2025-08-01T19:00Z,,A,B,0,1,Void",
  );
  expect(outline(season)).toEqual({ First: ["A - B 0-1 void"] });
});

test("a bare line, as the command prints it, goes to the meeting that has no result", async () => {
  const season = await seasonWith("Jornada 1\n17/08/2025 A - B 3-1\nPlay-offs (ida)\n11/02/2026 A - B");
  const matches = [{ teamA: "A", teamB: "B", result: { teamA: 2, teamB: 1 } }];
  const printed = [{ name: "Matchday 1", type: null, date: null, matches }];
  const { jornadas } = parseImportRequest({ seasonId: "", revisions: {}, jornadas: printed });
  expect(planImport(jornadas, season).jornadas).toMatchObject([
    { name: "Play-offs (first leg)", matches: [{ after: matches[0] }] },
  ]);
});

test("a season imported in November, in March and complete equals it imported once, with the same matches", async () => {
  const file = ([first, second, legOne, legTwo, final]) => `= Copa 2025/26
    » League, Matchday 1\nTue Sep/16 2025\n21.00 Vallès v Norte 2-0\nSüd v Azul ${first}
    » League, Matchday 2\nWed Jan/28 2026\n${second}
    » Round of 16\nTue Mar/10\n${legOne}\nTue Mar/17\n${legTwo}
    » Final\nSat May/30\n18.00 ${final}`;
  const undrawn = "N.N. v N.N.";
  const played = ["1-1", "18.45 Norte v Süd 0-1\nAzul v Vallès 3-3"];
  const november = file(["0-1", "Norte v Süd\nAzul v Vallès", undrawn, undrawn, undrawn]);
  const march = file([
    ...played,
    "21.00 Vallès v Norte\nN.N. v Azul",
    "21.00 Norte v Vallès\nAzul v N.N.",
    undrawn,
  ]);
  const complete = file([
    ...played,
    "18.45 Vallès v Norte 1-0\nSüd v Azul 2-0",
    "21.00 Norte v Vallès 1-2 aet (1-0, 0-0)\nAzul v Süd 0-0",
    "Vallès v Süd 0-0",
  ]);

  const season = emptySeason();
  for (const [day, source] of [
    ["2025-11-11", november],
    ["2026-03-03", march],
    ["2026-06-01", complete],
  ]) {
    const held = season.jornadas.map(({ id, matches }) => ({
      id,
      matches: matches.map(({ id, teamA, teamB }) => ({ id, teamA, teamB })),
    }));
    season.now = Date.parse(day);
    await season.import(source);
    for (const [index, { id, matches }] of held.entries()) {
      expect(season.jornadas[index]).toMatchObject({
        id,
        matches: expect.arrayContaining(matches.map((match) => expect.objectContaining(match))),
      });
    }
  }
  expect(withoutIds(season)).toEqual(withoutIds(await seasonWith(complete)));
  expect(idsOf(season)).toHaveLength(9);
});

test.each(Object.entries(FORMATS))(
  "%s changes nothing in a season imported from another source",
  async (_name, source) => {
    const season = await seasonWith(FORMATS.CSV);
    expect(outline(season)).toEqual(CUP);
    expect(changes(await season.plan(source, {}, { language: "ca" }))).toEqual(Array(4).fill("unchanged"));
  },
);

describe("a pairing that comes up twice at one ground", () => {
  const league = "Jornada 1\n2025-09-16 21:00 Vallès - Norte 3-1\nSüd - Azul 0-0";

  test.each([
    ["its round", "Play-offs (ida)\nVallès - Norte"],
    ["its date", "2026-02-11 21:00 Vallès - Norte"],
    ["the new matches around it", "Vallès - Norte\nAzul - Süd"],
  ])("is a new match by %s", async (_how, source) => {
    const { jornadas } = await (await seasonWith(league)).plan(source);
    expect(jornadas).toMatchObject([
      {
        change: "new",
        matches: expect.arrayContaining([
          expect.objectContaining({ after: expect.objectContaining({ teamA: "Vallès" }) }),
        ]),
      },
    ]);
  });

  test("takes a bare result in the meeting that lacks one", async () => {
    const season = await seasonWith(`${league}\nPlay-offs (ida)\n2026-02-11 21:00 Vallès - Norte`);
    await season.import("valles - NORTE 2-1");
    expect(season.jornadas.map(({ matches }) => matches[0].result.teamA)).toEqual([3, 2]);
  });
});

test("a postponed match stays in its jornada when it is played among the next", async () => {
  const season = await seasonWith("Jornada 1\n2025-09-16 21:00 A - B [postponed]\nC - D\nE - F");
  await season.import("2025-10-21 21:00 A - B 1-0\nC - E\nD - F");
  expect(outline(season)).toEqual({
    "Matchday 1": ["2025-10-21T19:00 A - B 1-0", "2025-09-16T19:00 C - D", "2025-09-16T19:00 E - F"],
    "Matchday 2": ["2025-10-21T19:00 C - E", "2025-10-21T19:00 D - F"],
  });
});

test("a match is not added beside another of the same team", async () => {
  const season = await seasonWith("Jornada 1\n2025-09-16 21:00 A - B");
  const { jornadas } = await season.plan("Jornada 1\n2025-09-16 21:00 B - A");
  expect(jornadas).toMatchObject([{ change: "unchanged", clashes: [{ teamA: "B", teamB: "A" }] }]);
});

test("a jornada with no type or no date waits until it is given them", async () => {
  const source = "Round of 32\nVallès - Norte";
  expect((await seasonWith(source, { types: { "new-1": "Play-offs" } })).jornadas).toEqual([]);
  const given = { type: "Play-offs", date: "2026-02-01T12:00:00.000Z" };
  const season = await seasonWith(source, { types: { "new-1": given.type }, dates: { "new-1": given.date } });
  expect(season.jornadas).toMatchObject([given]);
});

describe("team names", () => {
  const file = (a, b, c, d) =>
    `Jornada 1\n2025-09-16 21:00 ${a} - ${b} 1-0\n18:45 ${c} - ${d} 2-2\nJornada 2\n2025-09-30 21:00 ${d} - ${a}\n${b} - ${c}`;
  const long = ["FC Barcelona", "Wolverhampton Wanderers", "AC Milan", "FC Internazionale Milano"];
  const short = ["Barça", "Los Lobos", "Milan", "Inter"];

  test("of another source are suggested by looks and by calendar, and confirmed once", async () => {
    const season = await seasonWith(file(...long));
    const questions = await season.suggest(file(...short));
    const aliases = questions.map(({ spelling, suggestion }) => ({ spelling, name: suggestion }));
    expect(short.map((name) => aliases.find(({ spelling }) => spelling === name).name)).toEqual(long);

    await season.import(file(...short), { aliases });
    expect(await season.suggest(file(...short))).toEqual([]);
    expect(changes(await season.plan(file(...short)))).toEqual(["unchanged", "unchanged"]);
  });

  test("of a new club get no suggestion", async () => {
    const season = await seasonWith("2025-09-16 Real Madrid - Manchester City");
    const questions = await season.suggest("2025-09-30 Real Betis - Manchester United");
    expect(questions.map(({ suggestion }) => suggestion)).toEqual([undefined, undefined]);
  });

  test("are shortened in the whole season and in later imports, unless another team has the name", async () => {
    const season = await seasonWith(file(...long));
    const ids = idsOf(season);
    const shortNames = [
      { spelling: "FC Barcelona", name: "Barça" },
      { spelling: "AC Milan", name: "barca" },
    ];
    const plan = await season.import("AC Milan - FC Internazionale Milano", { shortNames });
    expect(plan.takenNames).toEqual([shortNames[1]]);
    expect(outline(season)).toEqual(outline(await seasonWith(file("Barça", ...long.slice(1)))));
    expect(idsOf(season)).toEqual(ids);
    expect(changes(await season.plan(file(...long)))).toEqual(["unchanged", "unchanged"]);
  });
});

describe("a result", () => {
  const final = (score) => `Final\n2026-05-30 21:00 Vallès - Norte ${score}`;
  const matchIn = ({ jornadas }) => jornadas[0].matches[0];

  test("that an import set is corrected by the next, and not cleared by one that lacks it", async () => {
    const season = await seasonWith(final("0-0"));
    await season.import(final("2-1 aet (1-1)"));
    await season.import(final(""));
    expect(matchIn(season).result).toEqual({ teamA: 1, teamB: 1 });
  });

  test.each([
    ["corrected", { teamA: 5, teamB: 5 }],
    ["cleared", undefined],
  ])("that was %s by hand is kept", async (_how, result) => {
    const season = await seasonWith(final("0-0"));
    matchIn(season).result = result;
    season.resultSources[matchIn(season).id] = "hand";
    const plan = await season.plan(final("0-0"));
    expect(matchIn(plan)).toMatchObject({ change: "unchanged", overruledScore: { teamA: 0, teamB: 0 } });
  });

  test("that is doubtful waits to be confirmed, and then stands", async () => {
    const season = emptySeason();
    const { key, doubtfulScore } = matchIn(await season.import(final("2-1")));
    expect([doubtfulScore, matchIn(season).result]).toEqual([{ teamA: 2, teamB: 1 }, undefined]);
    await season.import(final("2-1"), { scores: { [key]: { teamA: 1, teamB: 1 } } });
    await season.import(final("0-0"));
    expect(matchIn(season).result).toEqual({ teamA: 1, teamB: 1 });
  });
});

describe("a deadline", () => {
  const at = (start) => `Jornada 1\n${start} Vallès - Norte`;

  test.each([
    ["follows a later kick-off", {}, "2025-09-17 21:00", "2025-09-17T19:00"],
    ["follows an earlier one", {}, "2025-09-16 18:45", "2025-09-16T16:45"],
    [
      "keeps the organiser's margin",
      { date: "2025-09-16T18:00:00.000Z" },
      "2025-09-17 21:00",
      "2025-09-17T18:00",
    ],
    ["stays where the source has only the day", {}, "2025-09-16", "2025-09-16T19:00"],
    ["follows a move to another day that has no time yet", {}, "2025-09-19", "2025-09-18T22:00"],
    ["stays once the jornada is closed", { isClosed: true }, "2025-09-17 21:00", "2025-09-16T19:00"],
  ])("%s", async (_how, edit, start, deadline) => {
    const season = await seasonWith(at("2025-09-16 21:00"));
    Object.assign(season.jornadas[0], edit);
    await season.import(at(start));
    expect(season.jornadas).toMatchObject([
      { date: `${deadline}:00.000Z`, isClosed: edit.isClosed ?? false },
    ]);
  });

  test("that has passed is not moved into the future, though the server has yet to close it", async () => {
    const season = await seasonWith(at("2025-09-16 21:00"));
    season.now = Date.parse("2025-09-16T19:00:01Z");
    await season.import(at("2025-09-18 21:00"));
    expect(season.jornadas).toMatchObject([{ date: "2025-09-16T19:00:00.000Z", isClosed: true }]);
  });
});
