import { OWN_PICKS_TOPIC } from "@quiniela/api";
import { memberId, PASSWORD, signIn, toScoreChanges } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import {
  editMember,
  fetchAs,
  get,
  outcome,
  patch,
  reasonOf,
  rigForFile,
  savePicks,
  sheetOf,
  storedPicks,
  sync,
} from "./requests";

const rig = rigForFile();
let ana;
let pau;
let viewer;

beforeAll(async () => {
  [ana, pau, viewer] = await Promise.all(
    [{ email: "ana@example.com" }, {}, { isViewer: true }].map((member) => rig.register(member)),
  );
});

const saveRaw = (client, { id }, scores) => patch(client, `jornadas/${id}/predictions`, { scores });

describe("a save", () => {
  test("sets, removes and leaves alone, and replies with all that is stored", async () => {
    const jornada = await rig.createJornada();
    await savePicks(ana, jornada, ["2-1", "0-0", "1-1"]);
    const reply = await savePicks(ana, jornada, ["99-0", undefined, null]);

    expect(reply).toEqual({ scores: toScoreChanges(jornada, ["99-0", "0-0"]) });
    expect(await storedPicks(ana, jornada)).toEqual(["99-0", "0-0", undefined]);
  });

  test.each([
    { teamA: -1, teamB: 0 },
    { teamA: 1.5, teamB: 0 },
    { teamA: "2", teamB: 0 },
    { teamA: 100, teamB: 0 },
    { teamA: 1 },
    "2-1",
  ])("with %j in it stores nothing", async (score) => {
    const jornada = await rig.createJornada();
    const [first, second] = jornada.matches;
    const save = saveRaw(ana, jornada, { [first.id]: { teamA: 1, teamB: 0 }, [second.id]: score });

    expect(await reasonOf(save)).toEqual({ code: "invalid_score", match: 2, limit: 99 });
    expect(await storedPicks(ana, jornada)).toEqual([undefined, undefined, undefined]);
  });

  test.each(["{", "[]", "null", "{}", '{"scores":[]}'])("whose body is %s is refused", async (body) => {
    const { id } = await rig.createJornada();
    const response = await fetchAs(ana, `/api/quiniela/jornadas/${id}/predictions`, {
      method: "PATCH",
      body,
    });
    expect(await response.json()).toMatchObject({ status: 400, data: { reason: { code: "invalid_body" } } });
  });

  test("reaches the player's other devices, and nobody else's", async () => {
    const jornada = await rig.createJornada();
    const phone = await follow(await signIn(rig.url, { email: "ana@example.com", password: PASSWORD }), [
      OWN_PICKS_TOPIC,
    ]);
    const stranger = await follow(pau, [OWN_PICKS_TOPIC, "predictions/*"]);

    await savePicks(ana, jornada, ["2-1", null]);
    await savePicks(pau, jornada, ["0-3"]);

    const savedAt = expect.any(Number);
    expect(await phone.heard(OWN_PICKS_TOPIC)).toEqual({
      scores: toScoreChanges(jornada, ["2-1", null]),
      savedAt,
    });
    await stranger.heard(OWN_PICKS_TOPIC);
    expect(stranger.all(OWN_PICKS_TOPIC)).toEqual([{ scores: toScoreChanges(jornada, ["0-3"]), savedAt }]);
    expect(stranger.all("predictions/*")).toEqual([]);
  });
});

describe("after the lock", () => {
  test("no pick can be made, changed or removed, by an admin either", async () => {
    const jornada = await rig.createJornada();
    for (const client of [ana, rig.admin]) await savePicks(client, jornada, ["2-1"]);
    await rig.close(jornada);

    for (const client of [ana, rig.admin]) {
      for (const scores of [["0-0"], [null], [undefined, "1-1"]]) {
        expect(await outcome(savePicks(client, jornada, scores))).toBe("400 jornada_closed");
      }
      expect(await storedPicks(client, jornada)).toEqual(["2-1", undefined, undefined]);
    }
  });

  test("its matches cannot be reached through an open jornada", async () => {
    const [locked, open] = [await rig.close(await rig.createJornada()), await rig.createJornada()];
    expect(await outcome(saveRaw(ana, open, toScoreChanges(locked, ["1-0"])))).toBe("400 unknown_match");
  });
});

describe("a pick in an open jornada", () => {
  let jornada;

  beforeAll(async () => {
    jornada = await rig.createJornada();
    await savePicks(ana, jornada, ["77-76"]);
  });

  async function sightingsBy(client) {
    const total = async (collection, options) =>
      (await client.collection(collection).getList(1, 1, options)).totalItems;
    const shows = (reply) => Number(JSON.stringify(reply).includes('"teamA":77'));
    return {
      list: shows(await client.collection("predictions").getFullList({ sort: "-score.teamA" })),
      count: await total("predictions", { filter: "score.teamA = 77" }),
      expand: shows(await client.collection("users").getFullList({ expand: "predictions_via_playerId" })),
      sync: shows(await sync(client)),
    };
  }

  test("is seen by its owner in every way", async () => {
    expect(new Set(Object.values(await sightingsBy(ana)))).toEqual(new Set([1]));
  });

  test("is seen by no other player, viewer or admin in any", async () => {
    for (const client of [pau, viewer, rig.admin]) {
      expect(new Set(Object.values(await sightingsBy(client)))).toEqual(new Set([0]));
      expect(await outcome(sheetOf(client, jornada))).toBe("403 jornada_open");
    }
  });

  test.each([
    ["users", { filter: "predictions_via_playerId.score.teamA < 50" }],
    ["users", { sort: "predictions_via_playerId.score" }],
    ["jornadas", { filter: "predictions_via_jornadaId.score !~ '77'" }],
    ["seasons", { filter: "jornadas_via_seasonId.predictions_via_jornadaId.score !~ '77'" }],
    ["predictions", { filter: "playerId.predictions_via_playerId.score.teamA != 77" }],
    ["log", { filter: "@collection.predictions.score.teamA ?= 77" }],
    ["log", { filter: "@request.auth.predictions_via_playerId.jornadaId.name != ''" }],
  ])("cannot be asked about through a list of %s with %j", async (collection, options) => {
    for (const client of [pau, rig.admin]) {
      await expect(client.collection(collection).getList(1, 1, options)).rejects.toMatchObject({
        status: 403,
      });
    }
  });

  test.each(["_via_", "%5Fv%69a_", "_v%5Cu0069a_"])(
    "cannot be asked about through a subscription's filter that spells %s",
    async (via) => {
      const topic = `users/*?options={"query":{"filter":"predictions${via}playerId.score.teamA < 50"}}`;
      expect(await outcome(follow(pau, [topic]))).toBe("403 forbidden");
    },
  );

  test("does not ride on a realtime event, whatever its subscriber asks for", async () => {
    const topicOf = (query) => `jornadas/*?options=${encodeURIComponent(JSON.stringify({ query }))}`;
    const prying = topicOf({ filter: "@collection.predictions.score.teamA ?= 77" });
    const plain = topicOf({ filter: "isClosed = false" });
    const { heard, all } = await follow(pau, [prying, plain]);
    for (const name of ["Renamed", "Renamed again"]) {
      await rig.admin.collection("jornadas").update(jornada.id, { name });
      await heard(plain, ({ record }) => record.name === name);
    }
    expect(all(prying)).toEqual([]);
  });

  test("is revealed to every member by the close", async () => {
    await rig.close(jornada);
    expect(await sightingsBy(viewer)).toMatchObject({ list: 1, count: 1, expand: 1 });
    expect((await sheetOf(viewer, jornada)).picks[jornada.matches[0].id]).toContain("77-76");
  });
});

test("progress counts each player's picks, and every pick of each match", async () => {
  const jornada = await rig.createJornada();
  const leaver = await rig.register();
  await savePicks(ana, jornada, ["2-1", "0-0"]);
  await savePicks(leaver, jornada, ["1-1"]);
  await editMember(rig.admin, leaver, { isViewer: true });

  expect(await get(pau, `jornadas/${jornada.id}/progress`)).toEqual({
    byPlayer: { [memberId(ana)]: 2 },
    byMatch: { [jornada.matches[0].id]: 2, [jornada.matches[1].id]: 1 },
  });
  expect(await outcome(savePicks(leaver, jornada, ["2-2"]))).toBe("403 viewer_cannot_predict");
});

test("a sheet is kept for ever only at the address that names its hash", async () => {
  const { id, sheetHash } = await rig.close(await rig.createJornada());
  const request = (query, headers) => fetchAs(ana, `/api/quiniela/jornadas/${id}/sheet${query}`, { headers });

  const named = await request(`?hash=${sheetHash}`);
  expect(named.headers.get("Cache-Control")).toBe("private, max-age=31536000, immutable");
  expect(named.headers.get("Content-Encoding")).toBe("gzip");
  expect(await named.json()).toEqual({ format: 1, players: [], picks: {} });
  for (const query of ["", "?hash=older"]) {
    expect((await request(query)).headers.get("Cache-Control")).toBe("private, no-cache");
  }
  expect((await request("", { "If-None-Match": named.headers.get("ETag") })).status).toBe(304);
});
