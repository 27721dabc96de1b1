import { connect, memberId, PASSWORD } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import { fromNow, get, HOUR, outcome, post, reread, rigForFile, rowOf, storedPicks, sync } from "./requests";

const rig = rigForFile();
let ana;

const draft = (name, given) => ({
  name,
  type: "Final",
  date: fromNow(HOUR),
  matches: [{ teamA: "Nord", teamB: "Sud" }],
  ...given,
});

function asForm(fields) {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    form.append(name, typeof value === "object" ? JSON.stringify(value) : value);
  }
  return form;
}

beforeAll(async () => {
  ana = await rig.register();
});

describe.each([
  ["JSON", (fields) => fields],
  ["a form", asForm],
])("a whole record may be sent back as %s", (spelling, encode) => {
  async function sendBack(client, name, id, change) {
    const record = await client.collection(name).getOne(id);
    return client.collection(name).update(id, encode({ ...record, ...change(record) }));
  }

  test("to add a match to a played jornada", async () => {
    const { id } = await rig.enterResults(await rig.createJornada({ matches: 1 }), ["2-1"]);
    const added = ({ matches }) => ({ matches: [...matches, { teamA: "Est", teamB: "Oest" }] });
    expect(await sendBack(rig.admin, "jornadas", id, added)).toMatchObject({
      isClosed: true,
      matches: [{ result: { teamA: 2, teamB: 1 } }, { teamA: "Est" }],
    });
  });

  test("to rename a member or a season, or to set a role", async () => {
    const member = await rig.register();
    const { season } = await sync(member);
    await sendBack(member, "users", memberId(member), () => ({ firstName: spelling }));
    await sendBack(rig.admin, "users", memberId(member), () => ({ isViewer: true }));
    await sendBack(rig.admin, "seasons", season.id, () => ({ name: spelling }));
    expect(await sync(member)).toMatchObject({
      account: { firstName: spelling, isViewer: true },
      season: { name: spelling, ruleset: season.ruleset, rulesChangedAt: "" },
    });
  });
});

test("a date may be a Date, or spelt as PocketBase spells it", async () => {
  const stored = "2099-10-20 19:00:00.000Z";
  for (const [name, date] of Object.entries({ object: new Date("2099-10-20T21:00+02:00"), text: stored })) {
    expect((await rig.admin.collection("jornadas").create(draft(name, { date }))).date).toBe(stored);
  }
});

test("a connection may drop all its topics", async () => {
  for (const topics of [[], undefined]) expect(await outcome(follow(ana, topics))).toBe("accepted");
});

test("a newcomer who asks for a removed member's id gets neither it nor their points", async () => {
  const id = memberId(await rig.register());
  await post(rig.admin, "adjustments", { reason: "Brought along", points: { [id]: 50 } });
  await rig.admin.collection("users").delete(id);

  const newcomer = connect(rig.url);
  const email = "heir@example.com";
  const names = { firstName: "Heir", lastName: "Apparent" };
  await newcomer
    .collection("users")
    .create({ id, email, password: PASSWORD, passwordConfirm: PASSWORD, ...names });
  await newcomer.collection("users").authWithPassword(email, PASSWORD);
  expect(memberId(newcomer)).not.toBe(id);
  expect((await rowOf(newcomer)).score).toBe(0);
});

test("a jornada that asks for a deleted one's id gets neither it nor its table", async () => {
  const player = await rig.register();
  async function play(result, given) {
    const jornada = await rig.createJornada({ matches: 1, ...given });
    await rig.predict(player, jornada, ["1-0"]);
    return rig.enterResults(jornada, [result]);
  }
  const { id } = await play("1-0");
  expect((await rowOf(player)).score).toBe(8);
  await rig.admin.collection("jornadas").delete(id);

  expect((await play("0-1", { id })).id).not.toBe(id);
  expect((await rowOf(player)).score).toBe(0);
});

describe("a batch", () => {
  function sendBatch(client, fill) {
    const batch = client.createBatch();
    fill(batch);
    return batch.send();
  }

  test("is stored whole, with match ids and sheets, and is announced", async () => {
    await rig.admin.collection("seasons").update((await sync(ana)).season.id, { isPublic: true });
    const announced = async () => (await ana.collection("announcements").getFirstListItem("")).version;
    const jornada = await rig.createJornada();
    await rig.predict(ana, jornada, ["2-1"]);
    const before = await announced();

    const [created] = await sendBatch(rig.admin, (batch) => {
      batch.collection("jornadas").create(draft("Batched"));
      batch.collection("jornadas").update(jornada.id, { isClosed: true });
    });
    expect(created.body).toMatchObject({ revision: 1, matches: [{ id: expect.stringMatching(/^m\d+$/) }] });
    expect((await get(ana, `jornadas/${jornada.id}/sheet`)).players).toEqual([memberId(ana)]);
    expect(await announced()).not.toBe(before);
  });

  test("with one refused write stores none, and shows no pick of a jornada that it closed", async () => {
    const jornada = await rig.createJornada();
    await rig.predict(ana, jornada, ["77-76"]);
    const { response } = await sendBatch(rig.admin, (batch) => {
      batch
        .collection("jornadas")
        .update(jornada.id, { isClosed: true }, { expand: "predictions_via_jornadaId" });
      batch.collection("jornadas").create(draft("Refused", { type: "Friendly" }));
    }).catch((error) => error);
    expect(response.data.requests[1].response.data.reason.code).toBe("unknown_type");
    expect(JSON.stringify(response)).not.toContain("teamA");
    expect(await reread(ana, jornada)).toMatchObject({ isClosed: false, revision: jornada.revision });
  });

  test("changes no pick, and no password of another member", async () => {
    const jornada = await rig.createJornada();
    await rig.predict(rig.admin, jornada, ["2-1"]);
    await rig.close(jornada);
    const [pick] = await ana.collection("predictions").getFullList({ filter: `jornadaId = "${jornada.id}"` });
    const writes = [
      (batch) => batch.collection("predictions").upsert({ ...pick, score: { teamA: 0, teamB: 0 } }),
      (batch) => batch.collection("predictions").delete(pick.id),
      (batch) =>
        batch.collection("users").update(memberId(ana), { password: "stolen", passwordConfirm: "stolen" }),
    ];
    for (const write of writes) {
      const { response } = await sendBatch(rig.admin, write).catch((error) => error);
      expect(response.data.requests[0].response.status).toBe(403);
      expect(await outcome(sendBatch(ana, write))).toBe("403 forbidden");
    }
    expect(await storedPicks(rig.admin, jornada)).toEqual(["2-1", undefined, undefined]);
  });
});
