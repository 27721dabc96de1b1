// What everyone asks for at the same moment. Each request in flight holds a runtime of its own, which must
// load its handler's whole bundle, so these have a small one to themselves.
import { Refusal } from "@quiniela/domain";
import { forMembers } from "./access";
import { getPicture } from "./members/get-picture";
import { rememberDevice } from "./members/own-devices";
import { refusePryingTopics } from "./members/refuse-prying";
import { API, handlersOf, hook, JORNADA, KB, type Route } from "./platform/handlers";
import { getSheet } from "./predictions/get-sheet";
import { getRoster } from "./seasons/roster";
import { getStandings } from "./standings/get-standings";
import { sync } from "./sync";

function refuseUnknownPath(): never {
  throw new Refusal("not_found");
}

const ROUTES: readonly Route[] = [
  { method: "GET", path: `${JORNADA}/sheet`, handle: forMembers(getSheet), isGzipped: true },
  { method: "POST", path: `${API}/sync`, handle: forMembers(sync), bodyLimit: 16 * KB, isGzipped: true },
  { method: "GET", path: `${API}/roster`, handle: forMembers(getRoster), isGzipped: true },
  { method: "GET", path: `${API}/members/{id}/picture`, handle: forMembers(getPicture), isGzipped: true },
  { method: "GET", path: `${API}/standings`, handle: getStandings, isGzipped: true },
  { method: "GET", path: "/{path...}", handle: refuseUnknownPath },
];

export const handlers = handlersOf(ROUTES, [
  hook("onRealtimeSubscribeRequest", [], (event) => {
    refusePryingTopics(event);
    rememberDevice(event);
  }),
]);
