import { ANNOUNCEMENT } from "@quiniela/api";
import { askQuestion, connect, memberId, PASSWORD, signIn } from "@quiniela/test-rig";
import { beforeAll, describe, expect, test } from "vitest";
import { GAMES } from "./game-model";
import { fetchAs, fromNow, HOUR, rigForFile, sync } from "./requests";
import { routeTable } from "./route-table";
import { createOperator, SQL_ROUTE, sql } from "./sql-route";

const rig = rigForFile({ files: SQL_ROUTE });
const ROLES = ["guest", "viewer", "player", "admin"];
/** A list that is answered, and has nothing in it. */
const NONE = "none";

// `:open` and the like stand for the ids made below. `:other` is a player who is none of the four.
// biome-ignore format: a table
const TABLE = [
  // method, path, the statuses for guest, viewer, player and admin, body
  ["GET", "users", [NONE, 200, 200, 200]],
  ["GET", "users/:other", [404, 200, 200, 200]],
  ["POST", "users", [200, 200, 200, 200], registration],
  ["PATCH", "users/:self", [404, 200, 200, 200], { language: "es" }],
  ["PATCH", "users/:other", [404, 404, 404, 403], { firstName: "Renamed" }],
  ["PATCH", "users/:other", [404, 404, 404, 200], { isViewer: false }],
  ["PATCH", "users/:self", [404, 403, 403, 200], { isAdmin: true }],
  ["PATCH", "users/:other", [404, 404, 404, 200], { group: "Sales" }],
  ["PATCH", "users/:self", [404, 403, 403, 200], { group: "Sales" }],
  ["DELETE", "users/:self", [404, 404, 404, 400]],
  ["DELETE", "users/:spareMember", [404, 404, 404, 204]],

  ["GET", "jornadas", [NONE, 200, 200, 200]],
  ["GET", "jornadas/:open", [404, 200, 200, 200]],
  ["POST", "jornadas", [400, 400, 400, 200], { name: "New", type: "Final", date: fromNow(HOUR), matches: [{ teamA: "A", teamB: "B" }] }],
  ["PATCH", "jornadas/:open", [404, 404, 404, 200], { name: "Renamed" }],
  ["DELETE", "jornadas/:spareJornada", [404, 404, 404, 204]],
  ["GET", "/api/quiniela/point-moves", [401, 200, 200, 200]],
  ["DELETE", "/api/quiniela/point-moves/:spareJornada", [401, 204, 204, 204]],
  ["GET", "/api/quiniela/deletions", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/deletions/:spareJornada/undo", [401, 403, 403, 204]],

  ["GET", "predictions", [NONE, 200, 200, 200]],
  ["GET", "predictions/:openPick", [404, 404, 404, 404]],
  ["GET", "predictions/:closedPick", [404, 200, 200, 200]],
  ["POST", "predictions", [403, 403, 403, 403], {}],
  ["PATCH", "predictions/:closedPick", [403, 403, 403, 403], { score: { teamA: 0, teamB: 0 } }],
  ["DELETE", "predictions/:closedPick", [403, 403, 403, 403]],

  ["GET", "sheets", [403, 403, 403, 403]],
  ["GET", "sheets/:closed", [403, 403, 403, 403]],
  ["POST", "sheets", [403, 403, 403, 403], {}],
  ["PATCH", "sheets/:closed", [403, 403, 403, 403], { hash: "x" }],
  ["DELETE", "sheets/:closed", [403, 403, 403, 403]],

  ["GET", "adjustments", [403, 403, 403, 403]],
  ["GET", "adjustments/:missing", [403, 403, 403, 403]],
  ["POST", "adjustments", [403, 403, 403, 403], {}],
  ["PATCH", "adjustments/:missing", [403, 403, 403, 403], {}],
  ["DELETE", "adjustments/:missing", [403, 403, 403, 403]],
  ["GET", "/api/quiniela/picks-import", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/picks-import", [401, 403, 403, 400], {}],
  ["POST", "/api/quiniela/adjustments", [401, 403, 403, 400], {}],
  ["DELETE", "/api/quiniela/adjustments/:missing", [401, 403, 403, 404]],

  ["GET", "questions", [NONE, 200, 200, 200]],
  ["GET", "questions/:question", [404, 200, 200, 200]],
  ["POST", "questions", [400, 400, 400, 200], { text: "New", points: 1, date: fromNow(HOUR) }],
  ["PATCH", "questions/:question", [404, 404, 404, 200], { text: "Reworded" }],
  ["PATCH", "/api/quiniela/questions/:question/answer", [401, 403, 200, 200], { choices: ["Reus"] }],
  ["GET", "/api/quiniela/questions/:question/answers", [401, 200, 200, 200]],
  ["GET", "/api/quiniela/questions/:missing/answers", [401, 404, 404, 404]],
  ["GET", "/api/quiniela/questions/missing", [401, 403, 403, 200]],
  ["PATCH", "/api/quiniela/questions/:question/result", [401, 403, 403, 200], { choices: ["Reus"] }],
  ["DELETE", "questions/:question", [404, 404, 404, 204]],

  ["GET", "log", [NONE, 200, 200, 200]],
  ["GET", "log/:entry", [404, 200, 200, 200]],
  ["POST", "log", [403, 403, 403, 403], { action: "jornada_closed" }],
  ["PATCH", "log/:entry", [403, 403, 403, 403], { actor: "Nobody" }],
  ["DELETE", "log/:entry", [403, 403, 403, 403]],

  ["GET", "table_layouts", [403, 403, 403, 403]],
  ["GET", "table_layouts/:missing", [403, 403, 403, 403]],
  ["POST", "table_layouts", [403, 403, 403, 403], {}],
  ["PATCH", "table_layouts/:missing", [403, 403, 403, 403], {}],
  ["DELETE", "table_layouts/:missing", [403, 403, 403, 403]],

  ["GET", "team_aliases", [403, 403, 403, 403]],
  ["GET", "team_aliases/:missing", [403, 403, 403, 403]],
  ["POST", "team_aliases", [403, 403, 403, 403], {}],
  ["PATCH", "team_aliases/:missing", [403, 403, 403, 403], {}],
  ["DELETE", "team_aliases/:missing", [403, 403, 403, 403]],

  ["GET", "result_sources", [403, 403, 403, 403]],
  ["GET", "result_sources/:missing", [403, 403, 403, 403]],
  ["POST", "result_sources", [403, 403, 403, 403], {}],
  ["PATCH", "result_sources/:missing", [403, 403, 403, 403], {}],
  ["DELETE", "result_sources/:missing", [403, 403, 403, 403]],

  ["GET", "feed", [403, 403, 403, 403]],
  ["GET", "feed/:missing", [403, 403, 403, 403]],
  ["POST", "feed", [403, 403, 403, 403], {}],
  ["PATCH", "feed/:missing", [403, 403, 403, 403], {}],
  ["DELETE", "feed/:missing", [403, 403, 403, 403]],

  ["GET", "announcements", [200, 200, 200, 200]],
  ["GET", "announcements/:announcement", [200, 200, 200, 200]],
  ["POST", "announcements", [403, 403, 403, 403], {}],
  ["PATCH", "announcements/:announcement", [403, 403, 403, 403], { version: "x" }],
  ["DELETE", "announcements/:announcement", [403, 403, 403, 403]],

  ["PATCH", "/api/quiniela/jornadas/:open/predictions", [401, 403, 200, 200], { scores: {} }],
  ["PATCH", "/api/quiniela/jornadas/:closed/predictions", [401, 403, 400, 400], () => ({ scores: { [ids.closedMatch]: null } })],
  ["PATCH", "/api/quiniela/jornadas/:closed/results", [401, 403, 403, 200], { scores: {} }],
  ["PATCH", "/api/quiniela/jornadas/:closed/live", [401, 403, 403, 200], { scores: {} }],
  ["GET", "/api/quiniela/jornadas/:open/sheet", [401, 403, 403, 403]],
  ["GET", "/api/quiniela/jornadas/:closed/sheet", [401, 200, 200, 200]],
  ["GET", "/api/quiniela/jornadas/:missing/sheet", [401, 404, 404, 404]],
  ["GET", "/api/quiniela/jornadas/:open/progress", [401, 200, 200, 200]],
  ["POST", "/api/quiniela/sync", [401, 200, 200, 200], {}],
  ["PATCH", "/api/quiniela/competition", [401, 403, 403, 200], {}],
  ["GET", "/api/quiniela/competition/file", [401, 403, 403, 400]],
  ["GET", "/api/quiniela/import", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/import/layouts", [401, 403, 403, 200], { layouts: {} }],
  ["POST", "/api/quiniela/import", [401, 403, 403, 409], { seasonId: "", revisions: {}, jornadas: [] }],
  ["GET", "/api/quiniela/feed", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/feed", [401, 403, 403, 400], { competition: "CL", year: 2026 }],
  ["POST", "/api/quiniela/feed/sync", [401, 403, 403, 404], {}],
  ["DELETE", "/api/quiniela/feed", [401, 403, 403, 200]],
  ["GET", "/api/quiniela/roster", [401, 200, 200, 200]],
  ["GET", "/api/quiniela/accounts", [401, 403, 403, 200]],
  ["GET", "/api/quiniela/rules", [401, 200, 200, 200]],
  ["POST", "/api/quiniela/rules", [404, 404, 404, 404], {}],
  ["GET", "/api/quiniela/rules/:missingFile", [404, 404, 404, 404]],
  ["GET", "/api/quiniela/standings", [401, 200, 200, 200]],
  ["GET", "/api/quiniela/standings?by=group", [401, 200, 200, 200]],
  ["PATCH", "/api/quiniela/groups", [401, 403, 403, 204], () => ({ group: "", memberIds: [ids.other] })],
  ["POST", "/api/quiniela/setup/check", [403, 403, 403, 403], { token: "" }],
  ["POST", "/api/quiniela/setup", [401, 403, 403, 403], { token: "" }],
  ["POST", "/api/quiniela/signed-out", [200, 200, 200, 200], () => ({ token: clients.other.authStore.token })],
  ["POST", "/api/quiniela/entrance", [200, 200, 200, 200], {}],
  ["PATCH", "/api/quiniela/registration", [401, 403, 403, 200], { needsInvitation: false }],
  ["GET", "/api/quiniela/invitations", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/invitations", [401, 403, 403, 200], { name: "Friends" }],
  ["DELETE", "/api/quiniela/invitations/:missing", [401, 403, 403, 404]],
  ["POST", "/api/quiniela/members", [401, 403, 403, 200], { firstName: "Named" }],
  ["GET", "/api/quiniela/members/:other/removal", [401, 403, 403, 200]],
  ["GET", "/api/quiniela/members/:other/merge", [401, 403, 403, 400]],
  ["POST", "/api/quiniela/members/:other/merge", [401, 403, 403, 404], { into: "nobody" }],
  ["POST", "/api/quiniela/members/:other/link", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/access/check", [403, 403, 403, 403], { token: "" }],
  ["POST", "/api/quiniela/access", [403, 403, 403, 403], { token: "", password: PASSWORD }],
  ["POST", "/api/quiniela/credentials", [401, 403, 403, 403], { email: "new@example.com", password: PASSWORD }],
  ["POST", "/api/quiniela/device/code", [401, 200, 200, 200]],
  ["POST", "/api/quiniela/device/check", [403, 403, 403, 403], { code: "" }],
  ["POST", "/api/quiniela/device", [403, 403, 403, 403], { code: "" }],
  ["POST", "/api/quiniela/session", [401, 204, 204, 204]],
  ["POST", "/api/quiniela/session/renew", [204, 204, 204, 204]],
  ["DELETE", "/api/quiniela/session", [204, 204, 204, 204]],
  ["POST", "/api/collections/users/auth-with-oauth2", [403, 403, 403, 403], { provider: "oidc", code: "none" }],
  ["GET", "/api/quiniela/sso", [401, 200, 200, 200]],
  ["DELETE", "/api/quiniela/sso", [401, 204, 204, 204]],
  ["GET", "/api/quiniela/account/data", [401, 200, 200, 200]],
  ["GET", "/api/quiniela/jornadas/:open/missing", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/jornadas/:open/missing", [401, 403, 403, 204], () => ({ playerId: ids.other, scores: {} })],
  ["PATCH", "/api/quiniela/jornadas/:open/missing", [401, 403, 403, 204], () => ({ playerId: ids.other, scores: {} })],
  ["POST", "/api/quiniela/members/:self/picture", [401, 400, 400, 400], {}],
  ["POST", "/api/quiniela/members/:other/picture", [401, 403, 403, 403], {}],
  ["GET", "/api/quiniela/members/:other/picture", [401, 404, 404, 404]],
  ["DELETE", "/api/quiniela/members/:self/picture", [401, 204, 204, 204]],
  ["DELETE", "/api/quiniela/members/:other/picture", [401, 403, 403, 204]],
  ["GET", "/api/quiniela/teams", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/teams", [401, 403, 403, 204], { name: "A", facts: {} }],
  ["GET", "/api/quiniela/identity", [200, 200, 200, 200]],
  ["PATCH", "/api/quiniela/identity", [401, 403, 403, 200], { name: "La Porra" }],
  ["POST", "/api/quiniela/identity/logo", [401, 403, 403, 400], {}],
  ["DELETE", "/api/quiniela/identity/logo", [401, 403, 403, 200]],
  ["GET", "/api/quiniela/house-rules", [401, 200, 200, 200]],
  ["PATCH", "/api/quiniela/house-rules", [401, 403, 403, 200], { text: "10 € each" }],
  ["GET", "/api/quiniela/payments", [401, 403, 403, 200]],
  ["PATCH", "/api/quiniela/payments", [401, 403, 403, 200], () => ({ paid: { [ids.other]: true } })],
  ["GET", "/api/quiniela/reminders", [401, 200, 200, 200]],
  ["PATCH", "/api/quiniela/reminders", [401, 200, 200, 200], { wantsMail: false }],
  ["GET", "/api/quiniela/push", [401, 200, 200, 200]],
  ["POST", "/api/quiniela/push", [401, 400, 400, 400], { endpoint: "https://example.com/no-push-service" }],
  ["POST", "/api/quiniela/push/stop", [204, 204, 204, 204], { endpoint: "https://example.com/unknown" }],
  ["GET", "/api/quiniela/delivery", [401, 403, 403, 200]],
  ["POST", "/api/quiniela/delivery/test", [401, 403, 403, 200], { way: "push" }],
  ["POST", "/api/quiniela/calendar", [401, 200, 200, 200]],
  ["GET", "/api/quiniela/calendar/:missing", [404, 404, 404, 404]],
  ["GET", "/api/quiniela/stop-mail/:missing", [200, 200, 200, 200]],
  ["POST", "/api/quiniela/stop-mail/:missing", [404, 404, 404, 404]],
  ...["registration", "invitations", "access_links", "sessions", "reminder_settings", "sent_reminders", "push_subscriptions", "point_moves", "pictures", "team_edits", "pool_settings", "payments", "choices", "answers"].flatMap((name) =>
    [["GET", name], ["POST", name], ...["GET", "PATCH", "DELETE"].map((method) => [method, `${name}/:missing`])]
      .map((request) => [...request, [403, 403, 403, 403]])),
  ["GET", "/remotes.json", [200, 200, 200, 200]],
  ["GET", "/widget.js", [200, 200, 200, 200]],
  ["GET", "/embed", [403, 403, 403, 403]],
  ["GET", "/:missingFile", [404, 404, 404, 404]],
  ["POST", "/api/batch", [403, 403, 403, 400], { requests: [{ method: "DELETE", url: "/api/collections/log/records/none" }] }],
  ["GET", "/api/settings", [401, 403, 403, 403]],

  ["GET", "seasons", [NONE, 200, 200, 200]],
  ["GET", "seasons/:season", [404, 200, 200, 200]],
  ["PATCH", "seasons/:season", [404, 404, 404, 200], { name: "Renamed" }],
  ["DELETE", "seasons/:season", [404, 404, 404, 400]],
  // Last, since it finishes the season that the rest write to.
  ["POST", "seasons", [400, 400, 400, 200], { name: "Next" }],
];

/** It takes the viewer and the player away, so it runs after all that needs them. */
const LEAVING = ["DELETE", "/api/quiniela/account", [401, 204, 204, 400]];

let clients;
let ids;

function registration(role) {
  const email = `by-${role}@example.com`;
  return { email, password: PASSWORD, passwordConfirm: PASSWORD, firstName: "New", lastName: "Member" };
}

beforeAll(async () => {
  const { admin } = rig;
  const [player, viewer, other, spare] = await Promise.all(
    [{}, { isViewer: true }, {}, {}].map((member) => rig.register(member)),
  );
  clients = { guest: connect(rig.url), viewer, player, admin, other };
  ids = {
    ...(await createJornadas(GAMES[0])),
    other: memberId(other),
    question: (await askQuestion(admin)).id,
    spareMember: memberId(spare),
    entry: (await admin.collection("log").getList(1, 1)).items[0].id,
    season: (await sync(admin)).season.id,
    announcement: ANNOUNCEMENT.id,
    missing: "nosuchjornada00",
    missingFile: "missing.js",
  };
});

/** The ids of jornadas that `other` has picked, and of two of those picks. */
async function createJornadas({ pick, hasJokers }) {
  const { other } = clients;
  const [open, closed, spare] = await Promise.all([1, 2, 3].map(() => rig.createJornada()));
  for (const jornada of [open, closed]) {
    await rig.predict(other, jornada, [pick === "score" ? "2-1" : "1"], hasJokers ? 0 : undefined);
  }
  await rig.close(closed);
  return {
    open: open.id,
    closed: closed.id,
    spareJornada: spare.id,
    closedMatch: closed.matches[0].id,
    openPick: `${memberId(other)}_${open.matches[0].id}`,
    closedPick: `${memberId(other)}_${closed.matches[0].id}`,
  };
}

async function statusOf(client, method, path, body) {
  const known = { ...ids, self: client.authStore.record?.id ?? ids.other };
  const address = path
    .replace(/^(\w+)/, "/api/collections/$1/records")
    .replace(/:(\w+)/, (_, name) => known[name]);
  const response = await fetchAs(client, address, { method, body: JSON.stringify(body) });
  return (await response.text()).includes('"totalItems":0') ? NONE : response.status;
}

async function expectStatuses(method, path, expected, body) {
  const statuses = [];
  for (const role of ROLES) {
    statuses.push(
      await statusOf(clients[role], method, path, typeof body === "function" ? body(role) : body),
    );
  }
  expect(statuses, `${method} ${path}`).toEqual(expected);
}

test.each(TABLE)("%s %s answers guest, viewer, player and admin with %j", expectStatuses);

describe.each(GAMES.slice(1))("locking by $lock, picking the $pick, with hasJokers $hasJokers", (game) => {
  test("every row that the game bears on answers the same", async () => {
    await rig.admin.collection("seasons").create({ name: "Game", ...game });
    Object.assign(ids, await createJornadas(game));
    const rows = TABLE.filter(([, path]) => /jornadas|predictions|sheets|picks|sync$|standings/.test(path));
    for (const row of rows) await expectStatuses(...row);
  });
});

test.each([LEAVING])("%s %s answers guest, viewer, player and admin with %j", expectStatuses);

test("the table has every action on every collection", async () => {
  const collections = await sql(rig, "SELECT name AS value FROM _collections WHERE NOT system");
  const actions = collections.flatMap((name) => [
    `GET ${name}`,
    `POST ${name}`,
    ...["GET", "PATCH", "DELETE"].map((method) => `${method} ${name}/*`),
  ]);
  expect(collections).toContain("predictions");
  expect(actions.filter((action) => !covered().has(action))).toEqual([]);
});

test("the table has every route", async () => {
  const routes = (await routeTable()).map(({ method, path }) => `${method} ${path.replace(/\{.*\}/, "*")}`);
  expect(routes).toContain("POST /api/quiniela/sync");
  expect(routes.filter((route) => !covered().has(route))).toEqual([]);
});

function covered() {
  return new Set(
    [...TABLE, LEAVING].map(([method, path]) => [method, path].map(String).join(" ").replace(/:\w+/, "*")),
  );
}

test("the dashboard's superuser may manage members, but not write picks or the log", async () => {
  const operator = await createOperator(rig);
  expect(await statusOf(operator, "DELETE", "predictions/:closedPick")).toBe(403);
  expect(await statusOf(operator, "PATCH", "log/:entry", { actor: "Nobody" })).toBe(403);
  expect(await statusOf(operator, "DELETE", "seasons/:season")).toBe(400);
  const password = "a-new-password";
  const { email } = await operator
    .collection("users")
    .update(ids.other, { password, passwordConfirm: password });
  expect(memberId(await signIn(rig.url, { email, password }))).toBe(ids.other);
});
