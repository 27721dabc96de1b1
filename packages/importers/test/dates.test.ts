import { expect, test } from "vitest";
import { outline, read } from "./samples";

async function startsIn(text, options) {
  const { jornadas, questions } = await read(text, options);
  const starts = jornadas.flatMap(({ matches }) =>
    matches.map(({ kickoff, day }) => (kickoff ?? `day ${day}`).slice(0, -8)),
  );
  return { starts, questions };
}

test("a missing zone is asked for, and the answer is used", async () => {
  const text = "\n2025-09-16 21:00 Vallès - Norte";
  expect(await startsIn(text, { zone: undefined })).toEqual({
    starts: ["2025-09-16T19:00"],
    questions: [{ code: "zone", assumed: "Europe/Madrid", line: 2, text: "2025-09-16 21:00" }],
  });
  expect(await startsIn(text, { zone: "Europe/London" })).toEqual({
    starts: ["2025-09-16T20:00"],
    questions: [],
  });
});

test.each([
  ["its name", "2025-09-16 21:00 A - B", "cup-2025-UTC.csv", "2025-09-16T21:00"],
  ["a header", "Date (UTC),Home,Away\n2025-09-16 21:00,A,B", "", "2025-09-16T21:00"],
  ["a comment", "# Times are America/Mexico_City\n2025-09-16 21:00 A - B", "", "2025-09-17T03:00"],
  ["the time itself", "2025-09-16 13:00 UTC-6 A - B", "cup-UTC.txt", "2025-09-16T19:00"],
  ["a header with a spaced offset", "Date (GMT -5),Home,Away\n2025-09-16 14:00,A,B", "", "2025-09-16T19:00"],
  ["a title with a minus sign", "# UTC−6\n2025-09-16 13:00 A - B", "", "2025-09-16T19:00"],
  ["a name that ends in a year", "2025-09-16 21:00 A - B", "cup-UTC-2025.csv", "2025-09-16T21:00"],
  [
    "a header with both British times",
    "Date (GMT/BST),Home,Away\n2025-09-16 20:00,A,B",
    "",
    "2025-09-16T19:00",
  ],
  [
    "the column that has one",
    "Date,Time (local),Time (UTC),Home,Away\n2025-09-16,13:00,19:00,A,B",
    "",
    "2025-09-16T19:00",
  ],
  [
    "a title that goes on after a dash",
    "# UTC - 8 matchdays\n2025-09-16 21:00 A - B",
    "",
    "2025-09-16T21:00",
  ],
  ["an offset after a space", "2025-09-16 21:00:00.000 -0100 A - B", "", "2025-09-16T22:00"],
  ["an ISO offset in the west", "Date,Home,Away\n2025-09-16T09:00:00-10:00,A,B", "", "2025-09-16T19:00"],
  ["an ISO offset", "Date,Home,Away\n2025-09-16T21:00:00+0530,A,B", "", "2025-09-16T15:30"],
])("a file's zone is taken from %s", async (_where, text, fileName, start) => {
  expect(await startsIn(text, { zone: undefined, fileName })).toEqual({ starts: [start], questions: [] });
});

test.each([
  "16/09/2025 9:00 p. m. A - B",
  "16/09/2025 21:00 h. A - B",
  "16/09/2025 21 hrs A - B",
  "16/09/2025\nA - B a las 21:00 horas",
  "A - B el 16/09/2025 a les 21h",
])("no part of the time in %j stays in a name", async (text) => {
  expect(outline(await read(text))).toEqual({ "Matchday 1": ["2025-09-16T19:00 A - B"] });
});

test("day and month are asked about only when no date in the file tells them apart", async () => {
  const text = "01/10/2025 21:00 A - B";
  expect((await startsIn(text)).questions).toMatchObject([{ code: "dateOrder", line: 1 }]);
  expect((await startsIn(text, { dateOrder: "month-first" })).starts).toEqual(["2025-01-10T20:00"]);
  expect(await startsIn(`${text}\n01/13/2025 21:00 C - D`)).toEqual({
    starts: ["2025-01-10T20:00", "2025-01-13T20:00"],
    questions: [],
  });
});

test("a missing year is asked for, and runs on over New Year", async () => {
  const text = "16 Dec 21:00 A - B\n20 Jan 21:00 A - C";
  expect((await startsIn(text)).questions).toMatchObject([{ code: "year", assumed: 2025 }]);
  expect(await startsIn(text, { year: 2023 })).toEqual({
    starts: ["2023-12-16T20:00", "2024-01-20T20:00"],
    questions: [],
  });
});

test("a season that ends in August keeps its second year", async () => {
  const { starts } = await startsIn("= Cup 2019/20\n[Tue Sep/17]\n21.00 A - B\n[Sun Aug/23]\n21.00 A - C");
  expect(starts).toEqual(["2019-09-17T19:00", "2020-08-23T19:00"]);
});

test("a time holds until the next date", async () => {
  const { starts } = await startsIn("Tue Sep 16 2025\n21:00 A v B\nC v D\nWed Sep 17\nE v F");
  expect(starts).toEqual(["2025-09-16T19:00", "2025-09-16T19:00", "day 2025-09-16T22:00"]);
});

test("a date that is not on its weekday is named", async () => {
  expect((await read("Mon Sep 16 2025 21:00 A v B")).problems).toMatchObject([
    { code: "wrong_weekday", line: 1 },
  ]);
});

test.each(["2024/25", "2024 - 2025", "2024–25", "2024 / 2025"])(
  "January of the season %s is in 2025",
  async (season) => {
    expect(await startsIn(`Temporada ${season}\n27/01 21:00 A - B`)).toEqual({
      starts: ["2025-01-27T20:00"],
      questions: [],
    });
  },
);

test("one year in a title answers for a summer's dates, and not for those that run over New Year", async () => {
  expect(await startsIn("Copa 2030\n14/06 21:00 A - B\n14/07 21:00 A - C")).toEqual({
    starts: ["2030-06-14T19:00", "2030-07-14T19:00"],
    questions: [],
  });
  expect((await startsIn("Copa 2030\n14/07 21:00 A - B\n14/06 21:00 A - C")).questions).toEqual([]);
  for (const [year, assumed] of [
    [2030, 2030],
    [2026, 2025],
  ]) {
    const { questions } = await startsIn(`Copa ${year}\n16/09 21:00 A - B\n20/01 21:00 A - C`);
    expect(questions).toMatchObject([{ code: "year", assumed }]);
  }
});

test.each([
  ["a span of hours", "Date,Time,Home,Away\n16/09/2025,18:00-20:00,A,B", "unreadable_date"],
  ["times under their matches", "16/09/2025\nA - B\n18:45\nC - D\n21:00", "date_below"],
])("%s is named", async (_what, text, code) => {
  expect((await read(text)).problems).toMatchObject([{ code }]);
});

test.each([
  "[20/10/25, 18:32:10] Jordi: ",
  "[18:32, 20/10/2025] Jordi Puig: ",
  "20/10/25, 6:32 p. m. - Jordi: ",
])("a chat's %j gives no kick-off and no name", async (sender) => {
  expect(outline(await read(`${sender}A - B\nC - D`))).toEqual({ "Matchday 1": ["A - B", "C - D"] });
});

test("a round after a date is no sender", async () => {
  expect(outline(await read("20/10/25, 21:00 - Final: A - B"))).toEqual({
    Final: ["2025-10-20T19:00 A - B"],
  });
});

test("a header's zone holds against the one given for times that name none", async () => {
  const text = "Date,Time,Time (UTC),Home,Away\n2025-09-16,21:00,19:00,A,B";
  expect((await startsIn(text, { zone: "Europe/Madrid" })).starts).toEqual(["2025-09-16T19:00"]);
});
