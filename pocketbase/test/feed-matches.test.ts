import { providerMatch as match } from "@quiniela/test-rig";
import { describe, expect, test } from "vitest";
import { followedRig } from "./followed-rig";
import {
  edit,
  fromNow,
  get,
  HOUR,
  lastLogEntry,
  patch,
  post,
  rowOf,
  scoreText,
  storedPicks,
  sync,
} from "./requests";

const { rig, deliver } = await followedRig();
const [LAST_WEEK, EARLIER, SOON, LATER] = [-168, -1, 48, 50].map((hours) => fromNow(hours * HOUR));

const finished = (fullTime, more) => ({ status: "FINISHED", fullTime, ...more });
const inPlay = (fullTime, more) => ({ status: "IN_PLAY", fullTime, ...more });
const FINAL = { stage: "FINAL", matchday: 0 };
const teamsOf = (jornadas) =>
  jornadas.map(({ matches }) => matches.map((one) => `${one.teamA} - ${one.teamB}`));

/** Delivers one match that has started, and says what the pool then holds of it. */
async function scoreAfter(options, ...earlier) {
  const jornadas = await deliver(...earlier, match("Nord - Sud", EARLIER, options));
  const [{ result, live, status }] = jornadas.at(-1).matches;
  return [result && scoreText(result), live && `live ${scoreText(live)}`, status].filter(Boolean).join(" ");
}

describe("fixtures", () => {
  test("a moved kick-off moves the deadline and keeps the picks, and a drawn tie joins the season", async () => {
    const [jornada, ...rest] = await deliver(
      match("Nord - Sud", SOON),
      match("? - ?", fromNow(900 * HOUR), FINAL),
    );
    expect([jornada.name, jornada.date, rest]).toEqual(["Jornada 1", SOON, []]);
    await rig.predict(rig.admin, jornada, ["2-1"]);

    const jornadas = await deliver(
      match("Nord - Sud", LATER),
      match("Sud - Nord", fromNow(900 * HOUR), FINAL),
    );
    expect(jornadas).toMatchObject([{ date: LATER }, { type: "Final" }]);
    expect(await storedPicks(rig.admin, jornadas[0])).toEqual(["2-1"]);
    expect(await lastLogEntry(rig.admin)).toMatchObject({ actor: "", action: "fixtures_imported" });
  });

  test("the provider is credited from its first match on, which no admin can undo and no season inherits", async () => {
    const season = async () => (await sync(rig.admin)).season;
    expect((await season()).isFed).toBe(false);
    await deliver(match("Nord - Sud", SOON));
    await rig.admin.collection("seasons").update((await season()).id, { isFed: false });
    expect((await season()).isFed).toBe(true);
    expect((await rig.admin.collection("seasons").create({ name: "Next", isFed: true })).isFed).toBe(false);
  });

  test("a round of 32 and a match for third place need no admin, though the rules have no such types", async () => {
    const jornadas = await deliver(
      match("Nord - Sud", SOON, { stage: "LAST_32", matchday: null }),
      match("Est - Oest", fromNow(400 * HOUR), { stage: "THIRD_PLACE", matchday: null }),
    );
    expect(jornadas.map(({ type }) => type)).toEqual(["Play-offs", "Semis"]);
  });

  test("a postponed match is on again once it has a new kick-off", async () => {
    await deliver(match("Nord - Sud", SOON));
    const [off] = await deliver(match("Nord - Sud", SOON, { status: "POSTPONED" }));
    const [on] = await deliver(match("Nord - Sud", LATER));
    expect([off, on].map(({ matches }) => matches[0].status)).toEqual(["postponed", undefined]);
  });

  test("a sync with no news writes nothing", async () => {
    const matches = [
      match("Nord - Sud", EARLIER, inPlay("1-0")),
      match("Est - Oest", EARLIER, finished("0-0")),
    ];
    expect(await deliver(...matches)).toEqual(await deliver(...matches));
  });

  test("what an admin removed stays out, and a time that they set holds until the provider's changes", async () => {
    const others = [match("Est - Oest", LATER), match("Sud - Est", fromNow(400 * HOUR), { matchday: 2 })];
    const [first, second] = await deliver(match("Nord - Sud", SOON), ...others);
    await edit(rig.admin, first, {
      revision: first.revision,
      matches: [{ ...first.matches[0], kickoff: LATER }],
    });
    await rig.admin.collection("jornadas").delete(second.id);

    const jornadas = await deliver(match("Nord - Sud", SOON), ...others);
    expect(jornadas).toMatchObject([{ matches: [{ kickoff: LATER }] }]);
    const kickoff = fromNow(60 * HOUR);
    expect(await deliver(match("Nord - Sud", kickoff), ...others)).toMatchObject([
      { matches: [{ kickoff }] },
    ]);
  });

  test("an unknown name adds no match until an admin says which team it is, while known ones go on", async () => {
    const matches = ["Nord - Sud", "Est - Oest"].map((text) => text.split(" - "));
    await rig.createJornada({
      name: "Jornada 1",
      date: EARLIER,
      matches: matches.map(([teamA, teamB]) => ({ teamA, teamB })),
    });
    const listed = [
      match("FC Nord 1909 - Sud", EARLIER, finished("2-0")),
      match("Est - Oest", EARLIER, finished("1-1")),
      match("Sud - Est", fromNow(400 * HOUR), { matchday: 2 }),
    ];
    const waiting = await deliver(...listed);
    expect(teamsOf(waiting)).toEqual([["Nord - Sud", "Est - Oest"]]);
    expect(waiting[0].matches.map(({ result }) => scoreText(result))).toEqual([undefined, "1-1"]);

    const { season } = await sync(rig.admin);
    await post(rig.admin, "import", {
      seasonId: season.id,
      revisions: Object.fromEntries([season, ...waiting].map(({ id, revision }) => [id, revision])),
      jornadas: (await get(rig.admin, "feed")).reading.jornadas,
      choices: { aliases: [{ spelling: "FC Nord 1909", name: "Nord" }] },
    });
    const jornadas = await deliver(
      ...listed,
      match("Oest - FC Nord 1909", fromNow(401 * HOUR), { matchday: 2 }),
    );
    expect(teamsOf(jornadas)).toEqual([
      ["Nord - Sud", "Est - Oest"],
      ["Sud - Est", "Oest - Nord"],
    ]);
  });
});

describe("scores", () => {
  test("a score in play is live and pays nothing, until the match is finished", async () => {
    const [jornada] = await deliver(match("Nord - Sud", SOON));
    await rig.predict(rig.admin, jornada, ["1-0"]);
    expect(await scoreAfter(inPlay("0-0"))).toBe("live 0-0");
    expect(await scoreAfter({ status: "PAUSED", fullTime: "1-0" })).toBe("live 1-0");
    expect((await rowOf(rig.admin)).score).toBe(0);
    expect(await scoreAfter(finished("1-0"))).toBe("1-0");
    expect((await rowOf(rig.admin)).score).toBe(8);
    expect(await lastLogEntry(rig.admin)).toMatchObject({ actor: "", action: "results_changed" });
  });

  test("a suspended match loses its live score", async () => {
    await scoreAfter(inPlay("1-0"));
    expect(await scoreAfter({ status: "SUSPENDED", fullTime: "1-0" })).toBe("postponed");
  });

  test.each([
    [90, ["live 1-1", "live 1-1", "live 1-1", "1-1"]],
    [120, ["live 1-1", "live 2-1", "live 2-2", "2-2"]],
  ])("a season of %i minutes never counts a shoot-out, live or final", async (minutes, expected) => {
    await rig.admin.collection("seasons").update((await sync(rig.admin)).season.id, { minutes });
    const shootOut = { ...FINAL, duration: "PENALTY_SHOOTOUT", regularTime: "1-1", extraTime: "1-1" };
    expect([
      await scoreAfter(inPlay("1-1", FINAL)),
      await scoreAfter({ ...FINAL, status: "EXTRA_TIME", fullTime: "2-1" }),
      await scoreAfter(inPlay("4-3", shootOut)),
      await scoreAfter(finished("7-6", shootOut)),
    ]).toEqual(expected);
  });

  test("a second leg that may hide extra time is live until an admin confirms it", async () => {
    const firstLeg = match("Sud - Nord", LAST_WEEK, finished("2-1", { stage: "PLAYOFFS" }));
    const leg = { stage: "PLAYOFFS", matchday: 2 };
    expect(await scoreAfter(finished("3-1", leg), firstLeg)).toBe("live 3-1");
    await rig.enterResults((await sync(rig.admin)).jornadas[1], ["2-1"]);
    expect(await scoreAfter(finished("3-1", leg), firstLeg)).toBe("2-1");
  });

  test("the provider corrects its own result, but not one corrected or cleared by hand", async () => {
    await scoreAfter(finished("1-0"));
    expect(await scoreAfter(finished("2-0"))).toBe("2-0");
    const [jornada] = (await sync(rig.admin)).jornadas;
    await rig.enterResults(jornada, ["3-0"]);
    expect(await scoreAfter(finished("2-1"))).toBe("3-0");
    await patch(rig.admin, `jornadas/${jornada.id}/results`, { scores: { [jornada.matches[0].id]: null } });
    expect(await scoreAfter(finished("2-1"))).toBe("");
  });

  test("a goal tapped ahead of the provider stays, and the provider takes over once it has caught up", async () => {
    const [{ id, matches }] = await deliver(match("Nord - Sud", EARLIER, inPlay("0-0")));
    await patch(rig.admin, `jornadas/${id}/live`, { scores: { [matches[0].id]: { teamA: 2, teamB: 0 } } });
    expect(await scoreAfter(inPlay("1-0"))).toBe("live 2-0");
    await scoreAfter(inPlay("2-0"));
    expect(await scoreAfter(inPlay("2-1"))).toBe("live 2-1");
  });
});
