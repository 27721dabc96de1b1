import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { connect, startServer } from "@quiniela/test-rig";
import { expect, onTestFinished, test } from "vitest";
import { quiniela } from "./scratch";

const SPELLINGS = [
  "/_/",
  "/_",
  "/_/?a",
  "/_/index.html",
  "/%5F/",
  "/%5f",
  "/_%2F",
  "//_/",
  "/./_/",
  "/api/../_/",
  "/api/%2e%2e/_/",
];

async function serve(dashboard) {
  const server = await startServer({ env: { QUINIELA_DASHBOARD: dashboard } });
  onTestFinished(() => server.stop());
  return { ...server, dashboard: /dashboard is at (\S+)\/_\/\n/.exec(server.output())?.[1] };
}

/** `fetch` would tidy the path before it sent it. */
async function showsDashboard(url, path) {
  const [reply] = await once(get(url, { path }), "response");
  const body = await text(reply);
  const { location } = reply.headers;
  return location ? showsDashboard(url, location) : body.includes("<title>PocketBase");
}

async function spellingsThatShow(url) {
  const shown = await Promise.all(SPELLINGS.map((path) => showsDashboard(url, path)));
  return SPELLINGS.filter((_, index) => shown[index]);
}

test("the dashboard is closed under every spelling, and a superuser's API is not", async () => {
  const { url, dataFolder, dashboard } = await serve(undefined);
  expect(dashboard).toBeUndefined();
  expect(await spellingsThatShow(url)).toEqual([]);
  expect((await fetch(`${url}/_/`)).status).toBe(404);

  async function superuser(email) {
    const command = quiniela(["superuser", email, "--data", dataFolder]);
    return { code: await command.ended, output: command.output().trim() };
  }
  const client = connect(url);
  const signIn = ({ output }) => client.collection("_superusers").authWithPassword("op@example.com", output);
  const first = await superuser("op@example.com");
  await signIn(first);
  expect((await client.settings.getAll()).meta.appName).toBe("Quiniela");

  const renewed = await superuser(" OP@example.com");
  await expect(client.settings.getAll()).rejects.toMatchObject({ status: 401 });
  await expect(signIn(first)).rejects.toMatchObject({ status: 400 });
  await signIn(renewed);
  expect(await superuser("op")).toEqual({
    code: 1,
    output: expect.stringMatching(/^.*valid email address.*$/),
  });
});

test("at an address of its own, it has the API beside it and stays off the pool's", async () => {
  const { url, dashboard } = await serve("127.0.0.1:0");
  expect(await showsDashboard(dashboard, "/_/")).toBe(true);
  expect((await fetch(`${dashboard}/api/health`)).status).toBe(200);
  expect(await spellingsThatShow(url)).toEqual([]);
});

test("the operator can open it to everyone", async () => {
  const { url, dashboard } = await serve("public");
  expect(dashboard).toBe(url);
  expect(await spellingsThatShow(url)).toEqual(expect.arrayContaining(["/_/", "/%5F/", "/api/../_/"]));
});
