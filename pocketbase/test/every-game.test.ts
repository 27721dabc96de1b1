import { OWN_PICKS_TOPIC } from "@quiniela/api";
import { createRandom } from "@quiniela/demo-data";
import { EXPORT_KINDS, exportSeason } from "@quiniela/exporters";
import { memberId } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { follow } from "./follow";
import { createJornadaModel, GAMES, modelTable } from "./game-model";
import {
  edit,
  editMatches,
  fetchAs,
  fromNow,
  get,
  HOUR,
  outcome,
  reread,
  rigForFile,
  savePicks,
  scoreText,
  sheetOf,
  sync,
} from "./requests";
import { routeTable } from "./route-table";
import { passTime, SQL_ROUTE } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const MATCHES = 3;
const STEPS = 40;
const PICKS = { score: ["1-0", "2-1", "1-1", "0-1"], outcome: ["1", "X", "2"] };
let players;

beforeAll(async () => {
  players = [rig.admin, await rig.register(), await rig.register()];
});

/** Each act goes to the model and to the server, and resolves to what each answered. */
function actsOn({ jornada, model }, game, choose) {
  const byMatch = game.lock === "match";
  const index = choose([0, 1, 2]);
  const both = async (refusal, request) => [refusal ? `400 ${refusal}` : "accepted", await outcome(request)];
  return {
    save() {
      const player = choose(players);
      const isNamed = ({ isLocked }) =>
        choose(isLocked ? [true, ...Array(5).fill(false)] : [true, true, false]);
      const texts = model.matches.map((match) =>
        isNamed(match) ? choose([...PICKS[game.pick], null]) : undefined,
      );
      const joker = choose(game.hasJokers ? [0, 1, 2, null, undefined] : [0, ...Array(7).fill(undefined)]);
      return both(model.save(memberId(player), texts, joker), savePicks(player, jornada, texts, joker));
    },
    kickOff: () => both(model.kickOff(index), passTime(rig, jornada, byMatch ? index : undefined)),
    close: () => both(model.close(), rig.close(jornada)),
    result() {
      const texts = [];
      texts[index] = choose(PICKS.score);
      return both(model.result(index, texts[index]), rig.enterResults(jornada, texts));
    },
    status() {
      const status = choose(["void", "postponed", undefined]);
      return both(model.status(index, status), editMatches(rig.admin, jornada, { [index]: { status } }));
    },
    reopen() {
      const [match, body] = byMatch
        ? [{ isLocked: false, kickoff: fromNow(HOUR) }, {}]
        : [{}, { isClosed: false, date: fromNow(HOUR) }];
      return both(model.reopen(index), editMatches(rig.admin, jornada, { [index]: match }, body));
    },
  };
}

/** The sheet and the collection show a reader the model's locked picks, and of the others' no more. */
async function expectShown(reader, { jornada, model }) {
  const sheet = await sheetOf(reader, jornada).catch(() => ({ players: [], picks: {} }));
  const records = await reader
    .collection("predictions")
    .getFullList({ filter: `jornadaId = "${jornada.id}"` });
  for (const playerId of players.map(memberId)) {
    const seat = sheet.players.indexOf(playerId);
    const shown = model.shown(playerId);
    expect(jornada.matches.map(({ id }) => sheet.picks[id]?.split(",")[seat] ?? "")).toEqual(shown);
    const listed = jornada.matches.map(({ id }) =>
      records.find((record) => record.id === `${playerId}_${id}`),
    );
    expect(listed.map((record) => scoreText(record?.score) ?? "")).toEqual(
      playerId === memberId(reader)
        ? model.matches.map(({ picks }) => picks[playerId] ?? "")
        : shown.map((cell) => cell.replace("*", "")),
    );
  }
}

/** All that a member can read of a jornada: by every GET route, the collections, a sync and the exports. */
async function allReadBy(reader, jornada, owner) {
  const routes = (await routeTable())
    .filter(({ method, path }) => method === "GET" && path.startsWith("/api/"))
    .map(
      ({ path }) =>
        `${path.replace(/(?<=jornadas\/){id}/, jornada.id).replace("{id}", memberId(owner))}?who=1&live=1`,
    );
  const collections = [
    "predictions/records?perPage=1000&sort=score.teamA,score.outcome",
    "predictions/records?filter=isJoker=true",
    ...jornada.matches.map(({ id }) => `predictions/records/${memberId(owner)}_${id}`),
    `jornadas/records/${jornada.id}?expand=predictions_via_jornadaId`,
    `users/records/${memberId(owner)}?expand=predictions_via_playerId`,
    "log/records?sort=-@rowid",
    "announcements/records",
  ].map((path) => `/api/collections/${path}`);
  const read = {};
  for (const path of [...routes, ...collections, "/embed"])
    read[path] = await (await fetchAs(reader, path)).text();

  const { now: _clock, ...synced } = await sync(reader);
  const send = (path, options) => reader.send(path, { ...options, requestKey: null });
  for (const kind of EXPORT_KINDS) {
    const file = await exportSeason(send, { season: synced.season, kind, format: "csv", language: "en" });
    read[kind] = await file.content.text();
  }
  return { ...read, synced };
}

describe.each(GAMES)("locking by $lock, picking the $pick, with hasJokers $hasJokers", (game) => {
  beforeAll(() => rig.admin.collection("seasons").create({ name: "Game", isPublic: true, ...game }));

  test("random play agrees with a model, in what is refused, what is shown and the table", async () => {
    const random = createRandom(GAMES.indexOf(game) + 1);
    const choose = (items) => items[Math.floor(random.next() * items.length)];
    const rounds = [];
    while (rounds.length < 2) {
      const jornada = await rig.createJornada({ matches: MATCHES });
      rounds.push({ jornada, model: createJornadaModel(game, MATCHES) });
    }

    for (let step = 0; step < STEPS; step++) {
      const round = choose(rounds);
      const isLate = step > STEPS / 2;
      const organising = ["kickOff", "status", "reopen", ...(isLate ? ["result", "result", "close"] : [])];
      const act = choose([...organising, ...Array(6).fill("save")]);
      const [expected, answered] = await actsOn(round, game, choose)[act]();
      expect(answered, `${act}, at step ${step}`).toBe(expected);
      await expectShown(choose(players), round);
    }

    for (const { jornada, model } of rounds) {
      for (const index of model.matches.keys()) model.result(index, "1-0");
      await rig.enterResults(jornada, Array(MATCHES).fill("1-0"));
    }
    const { rows } = await get(rig.admin, "standings");
    const expected = modelTable(
      rounds.map(({ model }) => model),
      players.map(memberId),
    );
    expect(Object.fromEntries(rows.map((row) => [row.id, row]))).toMatchObject(expected);
    expect(rows[0].score).toBeGreaterThan(0);
  });

  test("another open pick or joker changes nothing that anyone else can read or hear", async () => {
    const [admin, owner, other] = players;
    const [first, second] = PICKS[game.pick];
    const jokerOn = (index) => (game.hasJokers ? index : undefined);
    const jornada = await rig.createJornada({ matches: MATCHES });
    await savePicks(owner, jornada, [first, first, first], jokerOn(1));
    if (game.lock === "match") await rig.enterResults(jornada, ["1-0"]);

    const readers = [admin, other];
    const readAll = () => Promise.all(readers.map((reader) => allReadBy(reader, jornada, owner)));
    const before = await readAll();
    const topics = ["predictions/*", "jornadas/*", "users/*", "log/*", OWN_PICKS_TOPIC];
    const streams = await Promise.all(readers.map((reader) => follow(reader, topics)));
    await savePicks(owner, jornada, [undefined, second, second], jokerOn(2));
    expect(await readAll()).toEqual(before);

    await edit(admin, jornada, { name: "Heard" });
    const { revision } = await reread(admin, jornada);
    for (const stream of streams) {
      await stream.heard("jornadas/*", ({ record }) => record.revision === revision);
      expect(stream.all("jornadas/*")).toHaveLength(1);
      expect(["predictions/*", "users/*", OWN_PICKS_TOPIC].flatMap(stream.all)).toEqual([]);
    }
  });
});
