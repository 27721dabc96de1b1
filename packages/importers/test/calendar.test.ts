import { expect, test } from "vitest";
import { CALENDAR, calendar, outline, read } from "./samples";

const START = "DTSTART:20270611T190000Z";
const OUTLOOK = `BEGIN:VTIMEZONE
TZID:Romance Standard Time
BEGIN:STANDARD
DTSTART:16011028T030000
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10
TZOFFSETFROM:+0200
TZOFFSETTO:+0100
END:STANDARD
BEGIN:DAYLIGHT
DTSTART:16010325T020000
RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3
TZOFFSETFROM:+0100
TZOFFSETTO:+0200
END:DAYLIGHT
END:VTIMEZONE
`;

test.each([
  CALENDAR,
  CALENDAR.replaceAll("\r", "  \r"),
  calendar(["DTSTART;TZID=America/Mexico_City:20270611T130000\nSUMMARY:Alba - Br\n isa"]),
  calendar(['DTSTART;TZID="Romance Standard Time":20270611T210000\nSUMMARY:Alba vs. Brisa'], OUTLOOK),
  calendar(["DTSTART:20270611T200000\nSUMMARY:Alba v Brisa"], "X-WR-TIMEZONE:Europe/London\n"),
])("a calendar's kick-off is read in its zone: %#", async (source) => {
  const reading = await read(source, { zone: undefined });
  expect(outline(reading)).toEqual({ "Matchday 1": ["2027-06-11T19:00 Alba - Brisa"] });
  expect(reading).toMatchObject({ problems: [], questions: [] });
});

test.each([
  ["SUMMARY:⚽️ Alba - Brisa [LL] (2-1)", "Matchday 1", " 2-1"],
  ["SUMMARY:Jornada 3: Alba - Brisa", "Matchday 3", ""],
  ["SUMMARY:Vuitens de final - Alba - Brisa", "Round of 16", ""],
  ["SUMMARY:Copa: Alba 2-1 Brisa (Jornada 3)", "Matchday 3", " 2-1"],
  ["SUMMARY:Match 7 - Alba v Brisa", "Matchday 1", ""],
  ["SUMMARY:Alba vs Brisa - Semi-final", "Semi-finals", ""],
  ["SUMMARY:Alba v Brisa | TV\nDESCRIPTION:Copa\\nMatchday 4\\nTickets", "Matchday 4", ""],
  ["SUMMARY:Alba v Brisa\nSTATUS:CANCELLED", "Matchday 1", " void"],
  ["SUMMARY:Alba - Brisa (aplazado)", "Matchday 1", " postponed"],
])("the event %j is read", async (event, name, outcome) => {
  expect(outline(await read(calendar([`${START}\n${event}`])))).toEqual({
    [name]: [`2027-06-11T19:00 Alba - Brisa${outcome}`],
  });
});

test("a day has no kick-off, an event that is no match is named, and a time with no zone is asked about", async () => {
  const events = [
    "DTSTART;VALUE=DATE:20270612\nSUMMARY:Alba v Brisa",
    `${START}\nSUMMARY:Draw`,
    `${START}\nRRULE:FREQ=WEEKLY\nSUMMARY:Us v Them`,
  ];
  const reading = await read(calendar(events), { zone: undefined });
  expect(outline(reading)).toEqual({ "Matchday 1": ["Alba - Brisa"] });
  expect(reading).toMatchObject({ problems: [{ line: 2 }, { line: 3 }], questions: [{ code: "zone" }] });
});

test("a zone whose clocks change every second is not followed", async () => {
  const event = 'DTSTART;TZID="Romance Standard Time":20270611T210000\nSUMMARY:Alba v Brisa';
  const source = calendar([event], OUTLOOK.replace(/FREQ=.*/, "FREQ=SECONDLY"));
  expect((await read(source, { zone: undefined })).questions).toMatchObject([{ code: "zone" }]);
});
