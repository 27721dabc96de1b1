// What the command's front door asks of the server. To anyone else these routes do not exist.
import {
  type ChosenIdentity,
  DOOR_PATHS,
  type KeyedWrite,
  SAVES_AT_ONCE,
  type WaitingSave,
} from "@quiniela/api/internal";
import { Refusal } from "@quiniela/domain";
import { doorHeader } from "./platform/door-header";
import { handlersOf, KB, ROUTE_TERMS, type Route } from "./platform/handlers";
import { readBody } from "./platform/read-body";
import { replyJsonText } from "./platform/reply";
import { selectText } from "./platform/sql";
import { handleSaves } from "./saves/handle-saves";
import { findFirstWrite, settleWrite } from "./stored/keyed-writes";
import { readSettings } from "./stored/pool-settings";

/** JSON may write six bytes for each one of a save. */
const SAVES_LIMIT = SAVES_AT_ONCE * 256 * KB;

/** By member, what PocketBase signs their tokens with. */
function signingKeys(event: RequestEvent): string {
  const { app } = event;
  return selectText(
    app,
    `SELECT json_group_object(id, tokenKey || {:secret}) FROM users
      WHERE id IN (SELECT value FROM json_each({:ids}))`,
    {
      secret: app.findCachedCollectionByNameOrId("users").authToken.secret,
      ids: JSON.stringify(readBody(event).ids),
    },
  );
}

function chosenIdentity({ app }: RequestEvent): string {
  return JSON.stringify(readSettings(app, "identity", "logo") satisfies ChosenIdentity);
}

function firstWrite(event: RequestEvent): string {
  return findFirstWrite(event.app, readBody(event).write as KeyedWrite);
}

function settle(event: RequestEvent): string {
  const { write, reply } = readBody(event);
  settleWrite(event.app, write as KeyedWrite, reply as string | undefined);
  return "null";
}

function saveAll(event: RequestEvent): string {
  return JSON.stringify(handleSaves(event.app, readBody(event).saves as WaitingSave[]));
}

function forDoor(answer: (event: RequestEvent) => string): Route["handle"] {
  return (event) => {
    if (!event.request.header.get(doorHeader("own"))) throw new Refusal("not_found");
    replyJsonText(event, answer(event));
  };
}

const ROUTES: readonly Route[] = [
  {
    method: "GET",
    path: DOOR_PATHS.routes,
    handle: forDoor(({ app }) => String(app.store().get(ROUTE_TERMS))),
  },
  { method: "POST", path: DOOR_PATHS.signingKeys, handle: forDoor(signingKeys), bodyLimit: 1024 * KB },
  { method: "POST", path: DOOR_PATHS.saves, handle: forDoor(saveAll), bodyLimit: SAVES_LIMIT },
  { method: "GET", path: DOOR_PATHS.identity, handle: forDoor(chosenIdentity) },
  { method: "POST", path: DOOR_PATHS.firstWrite, handle: forDoor(firstWrite), bodyLimit: KB },
  { method: "POST", path: DOOR_PATHS.settleWrite, handle: forDoor(settle), bodyLimit: 8 * KB * KB },
];

export const handlers = handlersOf(ROUTES, []);
