import type { OwnPicksEvent } from "@quiniela/api";
import { diskFaultIn, type SaveReply, type WaitingSave } from "@quiniela/api/internal";
import { Refusal } from "@quiniela/domain";
import { isMember } from "../access";
import { tellOwnDevices } from "../members/own-devices";
import { answerTo } from "../platform/answer-errors";
import { arrivalOf } from "../platform/clock";
import { JORNADA, KB, QUESTION, type Route } from "../platform/handlers";
import { bodyText, parseBody } from "../platform/read-body";
import { replyJsonText } from "../platform/reply";
import type { Saver } from "../platform/saver";
import { execute, withPrepared } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { predictionsSaver } from "../predictions/save-predictions";
import { answerSaver } from "../questions/save-answer";

interface Outcome {
  readonly reply: SaveReply;
  readonly stored?: { readonly playerId: string; readonly news: OwnPicksEvent };
}

const KINDS = [
  { path: `${JORNADA}/predictions`, bodyLimit: 16 * KB, saverIn: predictionsSaver },
  { path: `${QUESTION}/answer`, bodyLimit: 32 * KB, saverIn: answerSaver },
];

/** Only a save whose token the door did not recognise comes by its own route. */
export const SAVE_ROUTES: readonly Route[] = KINDS.map(({ path, bodyLimit }) => ({
  method: "PATCH",
  path,
  bodyLimit,
  lane: "saves",
  handle(event) {
    const { app, request } = event;
    const [id, token] = [request.pathValue("id"), request.header.get("Authorization")];
    const save = { route: path, id, token, arrival: arrivalOf(event), body: bodyText(event) };
    for (const { status, body } of handleSaves(app, [save])) replyJsonText(event, body, status);
  },
}));

/**
 * Handles saves in their order, in one transaction, so that they share one sync to the disk. The locks are read inside
 * it, so a save is either refused or among what is revealed. One that fails leaves nothing, and spoils no other.
 */
export function handleSaves(app: App, saves: readonly WaitingSave[]): SaveReply[] {
  const outcomes = inTransaction(app, (tx) => {
    const savers = new Map(KINDS.map(({ path, saverIn }) => [path, saverIn(tx)]));
    return withPrepared(tx, () => saves.map((save) => attempt(tx, savers.get(save.route) as Saver, save)));
  });
  for (const { stored } of outcomes) if (stored) tellOwnDevices(app, stored.playerId, stored.news);
  return outcomes.map(({ reply }) => reply);
}

function attempt(tx: App, saver: Saver, { id, token, arrival, body }: WaitingSave): Outcome {
  execute(tx, "SAVEPOINT save");
  try {
    const playerId = playerWith(tx, token);
    const { reply, news } = saver({ id, playerId, arrival, body: parseBody(body) });
    execute(tx, "RELEASE save");
    return { reply: { status: 200, body: reply }, stored: { playerId, news } };
  } catch (error) {
    // SQLite may have given up the whole transaction.
    if (diskFaultIn(String(error))) throw error;
    execute(tx, "ROLLBACK TO save");
    execute(tx, "RELEASE save");
    const { data, message, status } = answerTo(error);
    return { reply: { status, body: toString({ data, message, status }) } };
  }
}

function playerWith(tx: App, token: string): string {
  const record = recordWith(tx, token.replace(/^bearer /i, ""));
  if (!isMember(record)) throw new Refusal("unauthenticated");
  if (record.getBool("isViewer")) throw new Refusal("viewer_cannot_predict");
  return record.id;
}

function recordWith(tx: App, token: string): StoredRecord | null {
  try {
    return tx.findAuthRecordByToken(token, "auth");
  } catch {
    return null;
  }
}
