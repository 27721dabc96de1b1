import { askQuestion, memberId } from "@quiniela/test-rig";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { edit, editMember, fromNow, get, HOUR, post, rigForFile } from "./requests";

const rig = rigForFile();

const renew = async (member) => (await post(member, "calendar")).calendarUrl;
const statusOf = async (url) => (await fetch(url)).status;

async function eventOf(url, { id }) {
  const calendar = new ICAL.Component(ICAL.parse(await (await fetch(url)).text()));
  const events = calendar.getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
  return events.find(({ uid }) => uid === `${id}@quiniela`);
}

test("a deadline is an event with an alarm, in the member's language, which follows its jornada", async () => {
  const ana = await rig.register();
  const url = await renew(ana);
  const jornada = await rig.createJornada({ name: "Jornada 7", date: "2099-10-20T21:00:00+02:00" });

  const event = await eventOf(url, jornada);
  expect(event.summary).toBe("Quiniela: Jornada 7 closes");
  expect(event.startDate.toString()).toBe("2099-10-20T19:00:00Z");
  expect(event.component.getFirstSubcomponent("valarm").getFirstPropertyValue("trigger").toSeconds()).toBe(
    -7200,
  );

  await edit(rig.admin, jornada, { date: "2099-11-03T21:00:00+01:00" });
  await editMember(ana, ana, { language: "ca" });
  const moved = await eventOf(url, jornada);
  expect(moved.startDate.toString()).toBe("2099-11-03T20:00:00Z");
  expect(moved.sequence).toBeGreaterThan(event.sequence);
  expect(moved.summary).toBe("Quiniela: es tanca «Jornada 7»");

  await rig.close(jornada);
  expect((await eventOf(url, jornada)).component.getFirstSubcomponent("valarm")).toBeNull();
  await rig.admin.collection("jornadas").delete(jornada.id);
  expect(await eventOf(url, jornada)).toBeUndefined();
});

test("names come through as typed, on lines of at most 75 bytes", async () => {
  const url = await renew(await rig.register());
  const name = `a;b,c\\n END:VEVENT ${"é€🏆".repeat(20)}`;
  const matches = [{ teamA: "Bodø/Glimt, \\ FK", teamB: "🏆".repeat(80) }];
  const event = await eventOf(url, await rig.createJornada({ name, matches, date: fromNow(HOUR) }));
  expect(event.summary).toBe(`Quiniela: ${name} closes`);
  expect(event.description).toBe(`${rig.url}/jornadas\n\n${matches[0].teamA} – ${matches[0].teamB}`);

  const response = await fetch(url);
  expect(response.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
  const text = await response.text();
  expect(text).toContain(String.raw`SUMMARY:Quiniela: a\;b\,c\\n`);
  const lines = text.split("\r\n");
  expect(lines.pop()).toBe("");
  expect(lines.filter((line) => line.includes("\n") || Buffer.byteLength(line) > 75)).toEqual([]);
});

test("a link exists once asked for, and ends when it is renewed or its member leaves", async () => {
  const pau = await rig.register();
  await pau.send("/api/quiniela/reminders", { method: "PATCH", body: { wantsMail: false } });
  expect(await get(pau, "reminders")).toEqual({ calendarUrl: null, hasMail: false, wantsMail: false });
  expect(await statusOf(`${rig.url}/api/quiniela/calendar/.ics`)).toBe(404);

  const [old, current] = [await renew(pau), await renew(pau)];
  expect((await get(pau, "reminders")).calendarUrl).toBe(current);
  expect([await statusOf(old), await statusOf(current)]).toEqual([404, 200]);
  await rig.admin.collection("users").delete(memberId(pau));
  expect(await statusOf(current)).toBe(404);
});

test("by match, a jornada is an event on each day that it has a lock, with that day's matches", async () => {
  await rig.admin.collection("seasons").create({ name: "By match", lock: "match" });
  const url = await renew(await rig.register());
  const matches = [
    { teamA: "Nord", teamB: "Sud", kickoff: "2099-10-20T19:00:00Z" },
    { teamA: "Est", teamB: "Oest", kickoff: "2099-11-21T15:00:00Z" },
  ];
  const { id } = await rig.createJornada({ name: "Jornada 7", date: "2099-11-21T15:00:00Z", matches });
  const event = await eventOf(url, { id: `${id}-2099-10-20` });
  expect(event.summary).toBe("Quiniela: matches of Jornada 7 close");
  expect(event.startDate.toString()).toBe("2099-10-20T19:00:00Z");
  expect(event.description).toBe(`${rig.url}/jornadas\n\nNord – Sud`);
  expect(
    (await eventOf(url, { id: `${id}-2099-11-21` })).component.getFirstSubcomponent("valarm"),
  ).not.toBeNull();
});

test("a calendar is not sent again until its name, a question or the time has changed it", async () => {
  await rig.admin.collection("seasons").create({ name: "By jornada", lock: "jornada" });
  const url = await renew(await rig.register());
  let tag = (await fetch(url)).headers.get("ETag");
  async function refetch() {
    const reply = await fetch(url, { headers: { "If-None-Match": tag } });
    tag = reply.headers.get("ETag");
    return reply.status === 304 ? "unchanged" : reply.text();
  }
  expect(await refetch()).toBe("unchanged");
  await rig.admin.send("/api/quiniela/identity", { method: "PATCH", body: { name: "Penya" } });
  expect(await refetch()).toContain("NAME:Penya");
  await askQuestion(rig.admin, { text: "Who wins?" });
  expect(await refetch()).toContain("Who wins?");

  const jornada = await rig.createJornada({ date: fromNow(1000) });
  const alarm = async () => (await eventOf(url, jornada)).component.getFirstSubcomponent("valarm");
  // It is cached with its alarm, unless the machine stalled until the deadline.
  expect((await alarm()) !== null || Date.now() >= Date.parse(jornada.date)).toBe(true);
  await expect.poll(alarm).toBeNull();
});
