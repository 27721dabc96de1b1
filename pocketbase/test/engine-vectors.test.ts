import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "@quiniela/test-rig";
import { rspack } from "@rspack/core";
import { expect, onTestFinished, test } from "vitest";
import serverConfig from "../rspack.config";
import { answers, VECTORS } from "./engine-vectors";

test.each(Object.entries(VECTORS))("%s", (_, [calculate, expected]) => {
  expect(calculate()).toEqual(expected);
});

/** The vectors, built exactly as the server's hooks are. */
async function bundleVectors() {
  const path = await mkdtemp(join(tmpdir(), "quiniela-vectors-"));
  onTestFinished(() => rm(path, { recursive: true }));
  const [config] = [serverConfig({}, { mode: "production" })].flat();
  await promisify(rspack)({
    ...config,
    entry: { vectors: { import: "./test/engine-vectors.ts", library: { type: "commonjs2" } } },
    output: { ...config.output, path },
  });
  return readFile(join(path, "vectors.js"));
}

test("the server's JavaScript gives the same bytes as V8", async () => {
  const server = await startServer({
    files: {
      "server/hooks/vectors.js": await bundleVectors(),
      "server/hooks/vectors.pb.js": `routerAdd("GET", "/api/test/vectors", (event) => {
        event.string(200, require(__hooks + "/vectors.js").answers());
      });`,
    },
  });
  onTestFinished(() => server.stop());
  expect(await (await fetch(`${server.url}/api/test/vectors`)).text()).toBe(answers());
});
