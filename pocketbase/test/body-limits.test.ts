import { once } from "node:events";
import { request } from "node:http";
import { memberId } from "@quiniela/test-rig";
import { describe, expect, test } from "vitest";
import { rigForFile } from "./requests";
import { routeTable } from "./route-table";

const rig = rigForFile();

const ROUTES = await routeTable();

const RECORD_ROUTES = [
  ["POST", "/api/collections/users/auth-with-password"],
  ["POST", "/api/collections/users/request-password-reset"],
  ...["users", "seasons", "jornadas"].map((name) => ["POST", `/api/collections/${name}/records`]),
  ["PATCH", "/api/collections/users/records/{me}"],
  ["PATCH", "/api/collections/jornadas/records/{id}"],
].map(([method, path]) => ({ method, path, bodyLimit: 256 * 1024 }));

/** Sends the headers and `body`, but ends the request only if asked: a refusal must not wait for the rest. */
async function statusOf({ method, path }, headers, body, { ends }) {
  const address = rig.url + path.replace("{me}", memberId(rig.admin)).replace(/\{.*?\}/g, "none");
  const sent = request(address, {
    method,
    agent: false,
    headers: { Authorization: rig.admin.authStore.token, "Content-Type": "application/json", ...headers },
  });
  sent.flushHeaders();
  sent[ends ? "end" : "write"](body);
  const [{ statusCode }] = await once(sent, "response");
  sent.on("error", () => undefined).destroy();
  return statusCode;
}

/** The padding goes inside, so that no reader can stop short of it. */
const json = (bytes) => `${"{".padEnd(bytes - 1)}}`;
const declared = (route, bytes) => statusOf(route, { "Content-Length": bytes }, json(bytes), { ends: true });
const announced = (route, bytes) => statusOf(route, { "Content-Length": bytes }, "", { ends: false });
const chunked = (route, bytes) =>
  statusOf(route, { "Transfer-Encoding": "chunked" }, json(bytes), { ends: true });

describe.each([...ROUTES.filter(({ bodyLimit }) => bodyLimit), ...RECORD_ROUTES])(
  "$method $path",
  (route) => {
    const { bodyLimit } = route;

    test("answers a body at its limit as it would a small one, whole or in chunks", async () => {
      const usual = await declared(route, 2);
      expect(usual).not.toBe(413);
      expect(usual).toBeLessThan(500);
      expect([await declared(route, bodyLimit), await chunked(route, bodyLimit)]).toEqual([usual, usual]);
    });

    test("refuses one byte more, before it is sent if its length is known", async () => {
      expect([await announced(route, bodyLimit + 1), await chunked(route, bodyLimit + 1)]).toEqual([
        413, 413,
      ]);
    });
  },
);

test.each(ROUTES.filter(({ bodyLimit }) => !bodyLimit))("$method $path takes no body", async (route) => {
  expect(await announced(route, 2)).toBe(413);
});
