import { expect, test } from "vitest";
import { outline, read } from "./samples";

const inUtc = (source, options) => read(source, { zone: "UTC", ...options });
const linesOf = (reading) => Object.values(outline(reading)).flat();

test.each([
  ["Sábado 16 de enero de 2027", "Domingo 17", "2027-01-17"],
  ["Dissabte 16 de gener de 2027", "Diumenge, 17", "2027-01-17"],
  ["Saturday 16 January 2027", "Sunday 17th", "2027-01-17"],
  ["16/01/2027", "Domingo:", "2027-01-17"],
  ["Dom 31/01/2027", "Lunes 1", "2027-02-01"],
  ["Lun 19 oct 2026", "Mar 20", "2026-10-20"],
  ["Feb 20 2027", "Mar 20", "2027-03-20"],
])("after %s, %s is %s", async (first, second, day) => {
  for (const text of [
    `Jornada 20\n${first}\n21:00 Alba - Brisa\n${second}\n16:15 Cumbre - Duna`,
    `Hora;Local;Visitante\n${first};;\n21:00;Alba;Brisa\n${second};;\n16:15;Cumbre;Duna`,
    `Fecha;Hora;Local;Visitante\n${first};21:00;Alba;Brisa\n${second};16:15;Cumbre;Duna`,
  ]) {
    const reading = await inUtc(text);
    expect([linesOf(reading)[1], reading.problems]).toEqual([`${day}T16:15 Cumbre - Duna`, []]);
  }
});

test.each(["Al día siguiente", "Demà", "Sunday the seventeenth", "17 de enreo, domingo", "17/01 Faro Greda"])(
  "a date does not run on past %j",
  async (line) => {
    const reading = await inUtc(`16/01/2027\n21:00 Alba - Brisa\n${line}\n16:15 Cumbre - Duna`);
    expect(linesOf(reading)).toEqual(["2027-01-16T21:00 Alba - Brisa", "Cumbre - Duna"]);
    expect(reading.problems).toMatchObject([{ code: "unreadable_day", line: 3 }]);
  },
);

test.each([
  ["Alba 🔥 - Brisa 🇧🇷 2-1 ✅", "Alba - Brisa 2-1"],
  ["🇪🇸 Alba 🆚 Brisa👍🏽", "Alba - Brisa"],
  ["1️⃣ Alba - Brisa", "Alba - Brisa"],
  ["Leeds 1 - Sheffield Wednesday 2", "Leeds - Sheffield Wednesday 1-2"],
  ["Mar Menor - Viña del Mar", "Mar Menor - Viña del Mar"],
  ["Final | Alba - Brisa", "Alba - Brisa"],
])("%j is %j", async (line, match) => {
  expect(linesOf(await inUtc(line))).toEqual([match]);
});

test.each(["Final | Wembley - Londres", "Final: Wembley - Londres", "Semifinal | Camp Vell - Reus"])(
  "the ground in %j is named, and is no match",
  async (line) => {
    const reading = await inUtc(`${line}\n29/05/2027 20:00 Alba - Brisa`);
    expect([linesOf(reading), reading.problems.length]).toEqual([["2027-05-29T20:00 Alba - Brisa"], 1]);
  },
);

test("January with December's year is asked about", async () => {
  const text = "J1\n2026-12-12 18:00 A - B\nJ2\n2026-12-19 18:00 B - C\nJ3\n2026-01-09 18:00 C - A";
  expect((await inUtc(text)).questions).toMatchObject([{ code: "oddYear", line: 6, detail: "2027" }]);
  expect(linesOf(await inUtc(text, { oddYear: "moved" })).at(-1)).toBe("2027-01-09T18:00 C - A");
  expect((await inUtc(text, { oddYear: "written" })).questions).toEqual([]);
});

test("a year that is not the season's is asked about, and a missing one is sought in the season", async () => {
  const season = [{ date: "2026-09-16T19:00:00.000Z" }, { date: "2027-01-27T19:00:00.000Z" }];
  const questionsOf = async (date) => (await inUtc(`${date} 21:00 A - B`, { season })).questions;
  expect(await questionsOf("17/02/2026")).toMatchObject([{ code: "oddYear", detail: "2027" }]);
  expect(await questionsOf("29/05/2027")).toEqual([]);
  expect(await questionsOf("20/10")).toMatchObject([{ code: "year", assumed: 2026 }]);
});
