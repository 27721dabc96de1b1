import { existsSync } from "node:fs";
import { join } from "node:path";
import { serversOn, signIn, startServer } from "@quiniela/test-rig";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { quiniela, scratchFolder } from "./scratch";

const RUNNING = /running at (\S+)\n/;

async function serve() {
  const data = scratchFolder();
  const command = quiniela(["serve", "--data", data]);
  const [, url] = await command.printed(RUNNING);
  const servers = await serversOn(data);
  expect(servers).toHaveLength(1);
  return { command, data, url, server: servers[0] };
}

test("a first start prints its address and a one-time link, and nothing else", async () => {
  const { command, data, url } = await serve();
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
  expect(command.output().trim().split("\n")).toEqual([
    `Quiniela is running at ${url}`,
    expect.stringContaining(`${url}/setup#`),
  ]);
  expect(existsSync(join(data, "pb_data/data.db"))).toBe(true);
});

test("the link uses the public address, and is new at each start", async () => {
  const server = await startServer({ env: { QUINIELA_URL: "https://Pool.example.com/" } });
  onTestFinished(() => server.stop());
  const first = server.setupLink();
  await server.restart();
  for (const link of [first, server.setupLink()])
    expect(link).toMatch(/^https:\/\/pool\.example\.com\/setup#.{32}$/);
  expect(server.setupLink()).not.toBe(first);
});

test("the admin flags make the first admin, so no link is printed", async () => {
  const command = quiniela(["serve", "--admin-email", " Eva@Example.com", "--admin-password", "secret"]);
  const [, url] = await command.printed(RUNNING);
  const eva = await signIn(url, { email: "eva@example.com", password: "secret" });
  expect(eva.authStore.record).toMatchObject({ firstName: "Admin", isAdmin: true });
  expect(command.output()).not.toContain("/setup#");
});

test.each(["SIGTERM", "SIGINT"])(
  "%s stops the server before the command ends, with no error",
  async (signal) => {
    const { command, data } = await serve();
    expect(await command.stop(signal)).toBe(0);
    expect(await serversOn(data)).toEqual([]);
  },
);

test("SIGTERM to npm start stops everything", async () => {
  const data = scratchFolder();
  const npm = execa("npm", ["start", "--", "--http", "127.0.0.1:0", "--data", data], { reject: false });
  onTestFinished(() => void npm.kill());
  for await (const line of npm.iterable({ preserveNewlines: true })) if (RUNNING.test(line)) npm.kill();
  expect((await npm).stdout).toMatch(RUNNING);
  expect(await serversOn(data)).toEqual([]);
});

test("Ctrl+C stops the pool before npm start ends", async () => {
  const data = scratchFolder();
  const args = ["start", "--", "--http", "127.0.0.1:0", "--data", data];
  const npm = execa("npm", args, { reject: false, detached: true });
  onTestFinished(() => void npm.kill());
  // A terminal signals the whole group.
  for await (const line of npm.iterable({ preserveNewlines: true }))
    if (RUNNING.test(line)) process.kill(-Number(npm.pid), "SIGINT");
  expect((await npm).stderr).not.toContain("stopped by itself");
  expect(await serversOn(data)).toEqual([]);
});

test("npm run quiniela gives the command's own stdout and exit code", async () => {
  const run = (...args) => execa("npm", ["run", "-s", "quiniela", "--", ...args], { reject: false });
  expect(await run("--version")).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^[\d.]+$/) });
  expect(await run("no-such-command")).toMatchObject({ exitCode: 1, stdout: "" });
});

test("killing the command leaves no server behind, and the data free for the next start", async () => {
  const { command, data } = await serve();
  await command.stop("SIGKILL");
  await expect.poll(() => serversOn(data)).toEqual([]);
  await quiniela(["serve", "--data", data]).printed(RUNNING);
});

test("killing the server ends the command with an error", async () => {
  const { command, server } = await serve();
  process.kill(server, "SIGKILL");
  expect(await command.ended).toBe(1);
  expect(command.output()).toContain("The server stopped by itself (SIGKILL)");
});

test("a second start on the same data is refused, and the first carries on", async () => {
  const { data, url } = await serve();
  const second = quiniela(["serve", "--data", `${data}/pb_data/..`]);
  expect(await second.ended).toBe(1);
  expect(second.output()).toMatch(/^Quiniela is already running on .*: stop it first.*\n$/);
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
});
