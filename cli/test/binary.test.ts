import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { BINARY_NAME } from "../src/binary/binary-name";
import { archiveName, downloadRelease } from "../src/binary/download-release";
import { fillCache } from "../src/binary/fill-cache";
import { quiniela, scratchFolder, scratchServer } from "./scratch";

const { signal } = new AbortController();
const NAME = archiveName("1.2.3", process.platform, process.arch);
const ARCHIVE = zipSync({ "LICENSE.md": strToU8("licence"), [BINARY_NAME]: strToU8("the server") });
const CHECKSUMS = `${"0".repeat(64)}  other.zip\n${createHash("sha256").update(ARCHIVE).digest("hex")}  ${NAME}\n`;

let binary;
beforeEach(() => {
  binary = join(scratchFolder(), "version", BINARY_NAME);
  vi.spyOn(console, "error").mockImplementation(() => {});
});

async function release(changes = {}) {
  const files = { "checksums.txt": CHECKSUMS, [NAME]: ARCHIVE, ...changes };
  const host = await scratchServer((request, response) => {
    const file = files[request.url.replace("/v1.2.3/", "")];
    response.writeHead(file ? 200 : 404).end(file);
  });
  const write = (file) => downloadRelease({ releases: `http://${host}`, version: "1.2.3", file, signal });
  return { announcement: "Downloading…", write };
}

test("archives go by the makers' names for systems and processors", () => {
  expect(archiveName("1.2.3", "win32", "x64")).toBe("pocketbase_1.2.3_windows_amd64.zip");
  expect(archiveName("1.2.3", "darwin", "arm64")).toBe("pocketbase_1.2.3_darwin_arm64.zip");
});

test("overlapping downloads leave one whole, executable binary and nothing else", async () => {
  const source = await release();
  await Promise.all([1, 2, 3].map(() => fillCache(binary, [source], signal)));
  expect(readFileSync(binary, "utf8")).toBe("the server");
  expect(statSync(binary).mode & 0o100).toBe(0o100);
  expect(readdirSync(dirname(binary))).toEqual([BINARY_NAME]);
});

test("the release is used when the build fails", async () => {
  const build = { announcement: "Building…", write: () => Promise.reject(new Error("go build failed")) };
  await fillCache(binary, [build, await release()], signal);
  expect(readFileSync(binary, "utf8")).toBe("the server");
});

test.each([
  ["does not match its checksum", { [NAME]: zipSync({ [BINARY_NAME]: strToU8("tampered") }) }],
  ["the release has no", { "checksums.txt": "abc  other.zip" }],
  ["checksums.txt answered 404", { "checksums.txt": undefined }],
])("with no way to the server, one line says why (%s) and nothing is cached", async (cause, changes) => {
  await expect(fillCache(binary, [await release(changes)], signal)).rejects.toThrow(
    new RegExp(`^Could not get the server .*${cause}.*install Go.*QUINIELA_POCKETBASE.*$`),
  );
  expect(readdirSync(dirname(binary))).toEqual([]);
});

test("with Go installed, the pinned module is built once and then found in the cache", async () => {
  const home = scratchFolder();
  const go = `#!/bin/sh\nwhile [ $# -gt 1 ]; do [ "$1" = -o ] && /bin/cp go.mod "$2"; shift; done; exit 0\n`;
  writeFileSync(join(home, "go"), go, { mode: 0o755 });
  const env = { PATH: home, HOME: home, XDG_CACHE_HOME: home, QUINIELA_POCKETBASE: undefined };

  const first = quiniela(["fetch-server"], env);
  expect(await first.ended).toBe(0);
  const second = quiniela(["fetch-server"], env);
  await second.ended;

  const version = /Building PocketBase (\S+) with Go/.exec(first.output())[1];
  const cached = second.output().trim();
  expect(cached).toMatch(new RegExp(`^${home}.*pocketbase-${version}-`));
  expect(readFileSync(cached, "utf8")).toContain(`pocketbase v${version}`);
});
