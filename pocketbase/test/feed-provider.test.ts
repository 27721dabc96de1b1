import { readdir, readFile, stat } from "node:fs/promises";
import { join, relative } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { providerMatch, startProvider } from "@quiniela/test-rig";
import { describe, expect, test } from "vitest";
import { followedRig } from "./followed-rig";
import { runJob } from "./jobs-by-hand";
import { fromNow, get, HOUR, outcome, post, reasonOf, sync } from "./requests";
import { createOperator, SQL_ROUTE, sql } from "./sql-route";

const { rig, provider, connect, deliver } = await followedRig({ files: SQL_ROUTE });
const MATCH = providerMatch("Nord - Sud", fromNow(48 * HOUR));
const syncNow = () => post(rig.admin, "feed/sync");
const tick = () => runJob(rig, "syncFeed");
const makeDue = () => sql(rig, "UPDATE feed SET state = json_set(state, '$.attempts.lastAt', 0)");
const answering = (status, body, headers) => (response) => response.writeHead(status, headers).end(body);

function* spaces() {
  for (;;) yield " ".repeat(65_536);
}

describe("a failure", () => {
  // biome-ignore format: a table
  test.each([
    ["a bad token", answering(400, '{"message":"Your API token is invalid.","errorCode":400}'), "feed_bad_token"],
    ["a bad token, as documented", answering(400, '{"error":"Invalid token."}'), "feed_bad_token"],
    ["a bad filter", answering(400, '{"error":"Bad season."}'), "feed_unknown_source"],
    ["a paid competition", answering(403, '{"error":"Check your token and subscription."}'), "feed_not_in_plan"],
    ["too many requests", answering(429, "{}"), "feed_rate_limited"],
    ["the provider's fault", answering(500, "<html>"), "feed_provider_fault"],
    ["a page for a reply", answering(200, "<html>"), "feed_unreadable"],
    ["half a reply", answering(200, '{"matches":[{"id":'), "feed_unreadable"],
    ["JSON of another kind", answering(200, "null"), "feed_unreadable"],
    ["matches that are not", answering(200, '{"matches":[1,null,{}]}'), "feed_unreadable"],
    ["an empty season", answering(200, '{"matches":[]}'), "feed_no_matches"],
    ["a small gzip of a large reply", answering(200, gzipSync(" ".repeat(6e6)), { "Content-Encoding": "gzip" }), "feed_too_large"],
    ["a reply with no end", (response) => Readable.from(spaces()).pipe(response), "feed_too_large"],
    ["a dropped connection", (response) => response.destroy(), "feed_unreachable"],
  ])("is named, changes nothing and is forgotten after a good sync: %s", async (_name, fault, code) => {
    const jornadas = await deliver(MATCH);
    const { syncedAt } = await get(rig.admin, "feed");
    provider.fault = fault;
    expect(await syncNow()).toMatchObject({ failure: { code }, syncedAt });
    expect((await sync(rig.admin)).jornadas).toEqual(jornadas);
    provider.fault = undefined;
    expect((await connect()).failure).toBeUndefined();
  });

  test("is all that a redirect is, so the token reaches no other address", async () => {
    const other = await startProvider();
    provider.fault = answering(302, "", { Location: `${other.url}/v4/competitions/CL/matches?season=2026` });
    const { failure } = await connect();
    await other.stop();
    expect([failure.code, other.tokens]).toEqual(["feed_redirected", []]);
  });

  test("to answer ends in a timeout, and the pool takes picks meanwhile", async () => {
    const [jornada] = await deliver(MATCH);
    const asked = new Promise((resolve) => Object.assign(provider, { fault: resolve }));
    const syncing = syncNow().then(({ failure }) => failure.code);
    await asked;
    expect(await Promise.race([syncing, outcome(rig.predict(rig.admin, jornada, ["1-0"]))])).toBe("accepted");
    expect(await syncing).toBe("feed_unreachable");
  });
});

describe("the provider is asked", () => {
  test("by the cron only when a sync is due, and never with no token or for a later season", async () => {
    await deliver(MATCH);
    await tick();
    expect(provider.tokens).toHaveLength(1);
    await makeDue();
    await tick();
    expect(provider.tokens).toHaveLength(2);

    expect(await rig.admin.send("/api/quiniela/feed", { method: "DELETE" })).toEqual({ hasToken: false });
    await makeDue();
    await tick();
    expect(await outcome(syncNow())).toBe("404 not_found");
    expect(provider.tokens).toHaveLength(2);

    await connect();
    await rig.admin.collection("seasons").create({ name: "The one after" });
    await makeDue();
    await tick();
    expect(await get(rig.admin, "feed")).toEqual({ hasToken: true });
    expect(provider.tokens).toHaveLength(3);
  });

  test("five times a minute at most, however an admin insists", async () => {
    await deliver(MATCH);
    const outcomes = await Promise.all(Array.from({ length: 8 }, () => outcome(syncNow())));
    expect(outcomes.filter((one) => one === "429 sync_too_soon")).toHaveLength(4);
    await connect({ token: provider.tokens[0] });
    await tick();
    expect(provider.tokens).toHaveLength(5);
  });

  test.each([
    [429, {}],
    [200, { "X-Requests-Available-Minute": 0 }],
    [200, { "X-RequestsAvailable": 0 }],
  ])("no sooner than it says, after a %i with %j", async (status, headers) => {
    const body = JSON.stringify({ matches: [MATCH] });
    provider.fault = answering(status, body, { ...headers, "X-RequestCounter-Reset": 600 });
    await connect();
    await connect({ token: undefined });
    await tick();
    expect((await reasonOf(syncNow())).seconds).toBeGreaterThan(500);
    expect(provider.tokens).toHaveLength(1);
  });
});

describe("the settings", () => {
  test.each([
    [{ token: "two\r\nlines" }, "invalid_token"],
    [{ token: 7 }, "invalid_token"],
    [{ competition: "CL/teams" }, "invalid_competition"],
    [{ year: 26 }, "invalid_year"],
  ])("%j are refused before any request", async (settings, code) => {
    expect(await outcome(connect(settings))).toBe(`400 ${code}`);
    expect(provider.tokens).toEqual([]);
  });

  test("are tidied, and a change of competition keeps the token", async () => {
    provider.matches = [MATCH];
    expect((await connect({ token: " good-kept\n", competition: "xx" })).failure.code).toBe(
      "feed_unknown_source",
    );
    expect((await connect({ token: "", competition: " cl " })).failure).toBeUndefined();
    expect(provider.tokens).toEqual(["good-kept", "good-kept"]);
  });

  test("keep the token in one private file, even when the provider repeats it, and outlast a restart", async () => {
    const token = "good-0123456789abcdef";
    provider.fault = answering(400, `{"message":"The token ${token} is invalid."}`);
    const replies = [await connect({ token }), await get(rig.admin, "feed")];
    replies.push(await (await createOperator(rig)).collection("feed").getFullList());
    expect(JSON.stringify(replies) + rig.output()).not.toContain(token);

    const holders = [];
    await rig.restart(async () => {
      for (const entry of await readdir(rig.dataFolder, { recursive: true, withFileTypes: true })) {
        const file = join(entry.parentPath, entry.name);
        if (!entry.isFile() || !(await readFile(file)).includes(token)) continue;
        holders.push([relative(rig.dataFolder, file), (await stat(file)).mode & 0o777]);
      }
    });
    expect(holders).toEqual([["football-data-token", 0o600]]);
    await syncNow();
    expect(provider.tokens.at(-1)).toBe(token);
  });
});
