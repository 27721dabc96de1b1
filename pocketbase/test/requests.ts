import { setTimeout as pause } from "node:timers/promises";
import { memberId, startRig, toScoreChanges } from "@quiniela/test-rig";
import { afterAll, beforeAll } from "vitest";

/** One rig for a whole file, filled in before its first test. */
export function rigForFile(options) {
  const rig = {};
  beforeAll(async () => {
    Object.assign(rig, await startRig(options));
  });
  afterAll(() => rig.stop?.());
  return rig;
}

export const get = (client, path, query) => client.send(`/api/quiniela/${path}`, { query });
export const post = (client, path, body = {}) =>
  client.send(`/api/quiniela/${path}`, { method: "POST", body });
export const patch = (client, path, body) => client.send(`/api/quiniela/${path}`, { method: "PATCH", body });

export const sync = (client, request) => post(client, "sync", request);
export const sheetOf = (client, { id }) => get(client, `jornadas/${id}/sheet`);
export const reread = (client, { id }) => client.collection("jornadas").getOne(id);
export const edit = (client, { id }, body) => client.collection("jornadas").update(id, body);
export const editMember = (client, member, body) => client.collection("users").update(memberId(member), body);

/** Lays `{ [index]: fields }` over a jornada's matches as they are stored. */
export async function editMatches(client, jornada, changes, body) {
  const { matches, revision } = await reread(client, jornada);
  const edited = matches.map((match, index) => ({ ...match, ...changes[index] }));
  return edit(client, jornada, { matches: edited, revision, ...body });
}

/** `joker` is the index of a match, or null. */
export const savePicks = (client, jornada, texts, joker) =>
  patch(client, `jornadas/${jornada.id}/predictions`, {
    scores: toScoreChanges(jornada, texts),
    joker: jornada.matches[joker]?.id ?? joker,
  });

/** A member's stored picks of a jornada, in the order of its matches. */
export async function storedPicks(client, jornada) {
  const filter = `playerId = "${memberId(client)}" && jornadaId = "${jornada.id}"`;
  const records = await client.collection("predictions").getFullList({ filter });
  return jornada.matches.map(({ id }) => scoreText(records.find(({ matchId }) => matchId === id)?.score));
}

export const scoreText = (score) => score && (score.outcome ?? `${score.teamA}-${score.teamB}`);

export async function rowOf(client, member = client) {
  const { rows } = await get(client, "standings");
  return rows.find(({ id }) => id === memberId(member));
}

export async function lastLogEntry(client) {
  const { items } = await client.collection("log").getList(1, 1, { sort: "-@rowid" });
  const [{ actor, action, details }] = items;
  return { actor, action, details };
}

/** `"accepted"`, or the status of a refusal and its code: ours, or else PocketBase's for the first field. */
export function outcome(request) {
  return request.then(
    () => "accepted",
    ({ status, response }) => `${status} ${Object.values(response.data ?? {})[0]?.code ?? ""}`.trim(),
  );
}

export function reasonOf(request) {
  return request.then(
    () => undefined,
    ({ response: { data } }) => ({ code: data.reason.code, ...data.reason.params }),
  );
}

/** A bare request, for a test that needs the status or the headers. */
export function fetchAs(client, path, { headers, ...init } = {}) {
  return fetch(client.buildURL(path), {
    ...init,
    headers: { Authorization: client.authStore.token, "Content-Type": "application/json", ...headers },
  });
}

export const fromNow = (milliseconds) => new Date(Date.now() + milliseconds).toISOString();

/** Resolves to a time that has come, and shares its millisecond with nothing that went before. */
export const nextInstant = () => pause(2).then(() => fromNow(0));

export const HOUR = 3_600_000;

/** The secret of the first link in a text that has one. */
export const tokenIn = (text) => /#(\S+)/.exec(text)[1];

export const emailOf = (client) => client.authStore.record.email;
