import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { oldNodeAdvice } from "../src/old-node-advice.js";
import { quiniela, scratchFolder, scratchServer } from "./scratch";

async function expectOneLine(command, advice) {
  expect(await command.ended).toBe(1);
  expect(command.output().trimEnd().split("\n")).toEqual([expect.stringMatching(advice)]);
}

test.each(["serve", "demo"])("%s names a busy port", async (name) => {
  const busy = await scratchServer();
  await expectOneLine(
    quiniela([name, "--http", busy]),
    `^Port ${busy.split(":")[1]} is in use: .*QUINIELA_HTTP`,
  );
});

test("a busy port for the dashboard is named as its own", async () => {
  await expectOneLine(
    quiniela(["serve", "--dashboard", await scratchServer()]),
    /is in use: .*QUINIELA_DASHBOARD/,
  );
});

test.runIf(process.platform === "linux")("a start on a full disk is refused in one line", async () => {
  const data = scratchFolder();
  symlinkSync("/dev/full", join(data, ".oldest-save"));
  await expectOneLine(quiniela(["serve", "--data", data]), /^Cannot write to .*\(ENOSPC\): free some space/);
});

test("a data folder that cannot be written is named", async () => {
  // Below a file, because permissions do not stop root.
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  await expectOneLine(quiniela(["serve", "--data", join(file, "data")]), /^Cannot write to .*QUINIELA_DATA/);
});

test.each([
  [{ QUINIELA_HTTP: "8090" }, /^QUINIELA_HTTP .*127\.0\.0\.1:8090/],
  [{ QUINIELA_HTTP: "127.0.0.1:65536" }, /^QUINIELA_HTTP .*a host and a port/],
  [{ QUINIELA_URL: "pool.example.com" }, /^QUINIELA_URL .*https:/],
  [{ QUINIELA_URL: "https://example.com/pool" }, /^QUINIELA_URL .*no path/],
  [{ QUINIELA_DASHBOARD: "on" }, /^QUINIELA_DASHBOARD .*127\.0\.0\.1:8091, or to public or off/],
  [{ QUINIELA_RATE_LIMITS: "0" }, /^QUINIELA_RATE_LIMITS .*on or off/],
  [{ QUINIELA_PROXY_HEADER: "127.0.0.1" }, /^QUINIELA_PROXY_HEADER .*X-Forwarded-For/],
  [{ QUINIELA_ADMIN_EMAIL: "eva@example.com" }, /^Set both .*QUINIELA_ADMIN_PASSWORD/],
  [{ QUINIELA_ADMIN_PASSWORD: "secret" }, /^Set both QUINIELA_ADMIN_EMAIL/],
  [{ QUINIELA_ADMIN_EMAIL: "eva", QUINIELA_ADMIN_PASSWORD: "secret" }, /an e-mail address/],
  [{ QUINIELA_ADMIN_EMAIL: "eva@example.com", QUINIELA_ADMIN_PASSWORD: "short" }, /6 characters or more/],
  [{ QUINIELA_MAIL_FROM: "pool@example.com" }, /^Set both QUINIELA_SMTP_URL/],
  [
    { QUINIELA_SMTP_URL: "me:hunter2@host", QUINIELA_MAIL_FROM: "a@b.c" },
    /^Set QUINIELA_SMTP_URL(?!.*hunter2)/,
  ],
  [{ QUINIELA_POCKETBASE: "no-such-file" }, /is not a program: .*QUINIELA_POCKETBASE/],
])("%j is refused in one line", (env, advice) => expectOneLine(quiniela(["serve"], env), advice));

test("the built command tells an old Node what to install", async () => {
  const preload = join(scratchFolder(), "old-node.cjs");
  writeFileSync(preload, `Object.defineProperty(process.versions, "node", { value: "18.20.0" });`);
  await expectOneLine(
    quiniela(["serve"], { NODE_OPTIONS: `--require "${preload}"` }),
    /^Node 18\.20\.0 is too old/,
  );
});

test("Node is new enough from 20.19 and from 22.12", () => {
  const versions = ["20.18.3", "20.19.0", "21.7.0", "22.11.0", "22.12.0", "24.0.0"];
  expect(versions.filter((version) => !oldNodeAdvice(version))).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
});
