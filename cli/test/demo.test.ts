import { existsSync, readdirSync } from "node:fs";
import { signIn } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { quiniela, scratchFolder } from "./scratch";

test("the demo is a match night with a sign-in for each role, and leaves nothing behind", async () => {
  const realData = scratchFolder();
  const demo = quiniela(["demo"], { QUINIELA_DATA: realData });
  const [, url, password, data] = await demo.printed(
    /running at (\S+).*password (\S+).*data is in (.+), which/s,
  );
  const signInAs = (role) =>
    signIn(url, { email: new RegExp(`${role} +(\\S+)`).exec(demo.output())[1], password });
  const [organiser, player, viewer] = await Promise.all(["organiser", "player", "viewer"].map(signInAs));
  expect(organiser.authStore.record).toMatchObject({ firstName: "Montse", isAdmin: true, isViewer: false });
  expect(player.authStore.record).toMatchObject({ isAdmin: false, isViewer: false });
  expect(viewer.authStore.record).toMatchObject({ isAdmin: false, isViewer: true });

  const jornadas = await player.collection("jornadas").getFullList({ sort: "date" });
  const states = jornadas.map(({ isClosed, date, matches }) => ({
    isClosed,
    isPast: new Date(date) < new Date(),
    results: matches.filter(({ result }) => result).length,
    live: matches.filter(({ live }) => live).length,
  }));
  expect(states).toEqual([
    ...Array(6).fill({ isClosed: true, isPast: true, results: 18, live: 0 }),
    { isClosed: false, isPast: true, results: 11, live: 3 },
    ...Array(2).fill({ isClosed: false, isPast: false, results: 0, live: 0 }),
  ]);

  expect(jornadas[6].matches.filter(({ isLocked }) => !isLocked)).toHaveLength(4);
  const { jokers, picks, teams, questions } = await player.send("/api/quiniela/sync", {
    method: "POST",
    body: {},
  });
  const { id, live, teamA } = jornadas[6].matches.find((match) => match.live);
  expect([jokers[jornadas[6].id], picks[id]]).toEqual([id, live]);
  expect(questions.map(({ isClosed }) => isClosed)).toEqual([false, true]);
  expect(teams[teamA].colours).toHaveLength(2);

  const { rows } = await viewer.send("/api/quiniela/standings", {});
  expect(rows.filter(({ score }) => score > 0)).toHaveLength(12);
  const { byPlayer } = await player.send(`/api/quiniela/jornadas/${jornadas[7].id}/progress`, {});
  expect(byPlayer[player.authStore.record.id]).toSatisfy((picks) => picks > 0 && picks < 18);

  expect(await demo.stop("SIGINT")).toBe(0);
  expect(existsSync(data)).toBe(false);
  expect(readdirSync(realData)).toEqual([]);
});

test("a demo that is stopped while it fills leaves nothing behind", async () => {
  const temporary = scratchFolder();
  const demo = quiniela(["demo"], { TMPDIR: temporary });
  await demo.printed(/Playing/);
  expect(readdirSync(temporary)).toHaveLength(1);
  expect(await demo.stop()).toBe(0);
  expect(readdirSync(temporary)).toEqual([]);
});
