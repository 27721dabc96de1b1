import { describe, expect, onTestFinished, test } from "vitest";
import {
  edit,
  editMember,
  outcome,
  reasonOf,
  reread,
  rigForFile,
  savePicks,
  storedPicks,
  sync,
} from "./requests";
import { SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });

test("a name may have 80 characters, however many bytes they take", async () => {
  const rename = (length) => editMember(rig.admin, rig.admin, { lastName: "🏆".repeat(length) });
  expect(await outcome(rename(80))).toBe("accepted");
  expect(await reasonOf(rename(81))).toEqual({ code: "name_too_long", field: "lastName", limit: 80 });
});

test("a jornada may have 64 matches, all picked in one save", async () => {
  const team = "🏆".repeat(80);
  const jornada = await rig.createJornada({ matches: Array(64).fill({ teamA: team, teamB: team }) });
  const { scores } = await savePicks(rig.admin, jornada, Array(64).fill("99-99"));
  expect(Object.keys(scores)).toHaveLength(64);
  expect(await outcome(rig.createJornada({ matches: 65 }))).toBe("400 too_many_matches");
});

describe("a write that the database refuses", () => {
  async function failWritesTo(table, statement) {
    await sql(
      rig,
      `CREATE TRIGGER fail BEFORE ${statement} ON ${table} BEGIN SELECT RAISE(ABORT, 'planted fault'); END`,
    );
    const recover = () => sql(rig, "DROP TRIGGER IF EXISTS fail");
    onTestFinished(recover);
    return recover;
  }

  test("is the server's fault in a route, and saving recovers", async () => {
    const jornada = await rig.createJornada({ matches: 2 });
    await savePicks(rig.admin, jornada, ["1-0"]);
    const recover = await failWritesTo("predictions", "DELETE");
    expect(await outcome(savePicks(rig.admin, jornada, [null, "2-2"]))).toBe("500");
    expect(await storedPicks(rig.admin, jornada)).toEqual(["1-0", undefined]);
    await expect.poll(rig.output).toContain("planted fault");

    await recover();
    expect(await outcome(savePicks(rig.admin, jornada, [null, "2-2"]))).toBe("accepted");
  });

  test.each([
    ["jornadas", "UPDATE"],
    ["sheets", "INSERT"],
    ["log", "INSERT"],
  ])("to %s is the server's fault in a record request, which stores nothing", async (table, statement) => {
    const jornada = await rig.createJornada();
    await failWritesTo(table, statement);
    expect(await outcome(edit(rig.admin, jornada, { isClosed: true }))).toBe("500");
    expect(await reread(rig.admin, jornada)).toMatchObject({ isClosed: false, revision: 1 });
  });
});

test("a season may have 100 jornadas, and a client that holds them all can sync", async () => {
  const { length } = (await sync(rig.admin)).jornadaIds;
  for (let count = length; count < 100; count++) await rig.createJornada({ matches: 1 });
  expect(await reasonOf(rig.createJornada())).toEqual({ code: "too_many_jornadas", limit: 100 });

  const { epoch, jornadas } = await sync(rig.admin);
  const revisions = Object.fromEntries(jornadas.map(({ id, revision }) => [id, revision]));
  expect((await sync(rig.admin, { epoch, revisions })).jornadas).toEqual([]);
});

test("a pool may have 10,000 members", async () => {
  await sql(
    rig,
    `WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < 9999)
     INSERT INTO users (email, tokenKey, firstName) SELECT n || '@example.com', n, n FROM numbers`,
  );
  expect(await outcome(rig.register())).toBe("accepted");
  expect(await reasonOf(rig.register())).toEqual({ code: "pool_full", limit: 10_000 });
});
