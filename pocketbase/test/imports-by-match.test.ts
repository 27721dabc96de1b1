import { providerMatch as match } from "@quiniela/test-rig";
import { beforeEach, expect, test } from "vitest";
import { followedRig } from "./followed-rig";
import { edit, fromNow, HOUR, sheetOf } from "./requests";

const { rig, deliver } = await followedRig();
const [MONTH_AGO, EARLIER, SOON, LATER] = [-720, -1, 48, 50].map((hours) => fromNow(hours * HOUR));
const locksOf = ({ matches }) => matches.map(({ isLocked }) => isLocked === true);

beforeEach(() => rig.play({ lock: "match" }));

test("a match played a month early leaves the rest open, and the jornada in its place", async () => {
  const [jornada] = await deliver(
    match("Nord - Sud", MONTH_AGO, { status: "FINISHED", fullTime: "2-0" }),
    match("Est - Oest", SOON),
    match("Mar - Cim", LATER),
  );
  expect(jornada).toMatchObject({ lock: "match", date: SOON, isClosed: false });
  expect(locksOf(jornada)).toEqual([true, false, false]);
});

test("a live score locks only its match, even ahead of its kick-off, and shows only its picks", async () => {
  const [open] = await deliver(match("Nord - Sud", SOON), match("Est - Oest", LATER));
  await rig.predict(rig.admin, open, ["2-1", "0-0"]);
  const [jornada] = await deliver(
    match("Nord - Sud", SOON, { status: "IN_PLAY", fullTime: "1-0" }),
    match("Est - Oest", LATER),
  );
  const [first, second] = jornada.matches;
  expect([first.live, locksOf(jornada)]).toEqual([{ teamA: 1, teamB: 0 }, [true, false]]);
  const { picks, hidden } = await sheetOf(rig.admin, jornada);
  expect([picks, hidden]).toEqual([{ [first.id]: "2-1" }, [second.id]]);
});

test("a kick-off that moves unlocks nothing, and a reopening outlasts later syncs", async () => {
  await deliver(match("Nord - Sud", EARLIER), match("Est - Oest", LATER));
  const [moved] = await deliver(match("Nord - Sud", SOON), match("Est - Oest", LATER));
  expect([moved.matches[0].kickoff, locksOf(moved)]).toEqual([SOON, [true, false]]);

  const matches = moved.matches.with(0, { ...moved.matches[0], isLocked: false });
  const { reopened } = (await edit(rig.admin, moved, { matches, revision: moved.revision })).matches[0];
  const [after] = await deliver(match("Nord - Sud", LATER), match("Est - Oest", LATER));
  expect(reopened.by).toContain("Admin");
  expect([after.matches[0], locksOf(after)]).toMatchObject([{ kickoff: LATER, reopened }, [false, false]]);
});

test("a match that joins a partly locked jornada is open and hidden", async () => {
  await deliver(match("Nord - Sud", EARLIER), match("Est - Oest", SOON));
  const [jornada] = await deliver(
    match("Nord - Sud", EARLIER),
    match("Est - Oest", SOON),
    match("Mar - Cim", LATER),
  );
  expect(locksOf(jornada)).toEqual([true, false, false]);
  expect((await sheetOf(rig.admin, jornada)).hidden).toEqual(jornada.matches.slice(1).map(({ id }) => id));
});
