import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig, type Plugin } from "vitest/config";

const SERVER_TESTS = "{cli,pocketbase,packages/client,tooling}/test/**/*.test.ts";

const refuseRig: Plugin = {
  name: "refuse-rig",
  enforce: "pre",
  resolveId(specifier) {
    if (specifier.startsWith("@quiniela/test-rig")) {
      this.error(`A test that uses the rig belongs to the server step: move it to ${SERVER_TESTS}.`);
    }
  },
};

export default defineConfig({
  root: fileURLToPath(new URL("..", import.meta.url)),
  cacheDir: "node_modules/.cache/vite",
  test: {
    exclude: [...defaultExclude, "**/dist/**"],
    // A test spends part of its time waiting, for the disk or a timer.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000 } },
    // A new process for each file would take longer than most files' tests.
    isolate: false,
    setupFiles: "tooling/src/test/separate-files.ts",
    projects: [
      {
        extends: true,
        plugins: [refuseRig],
        test: { name: "unit", include: ["**/*.test.ts"], exclude: [SERVER_TESTS] },
      },
      { extends: true, test: { name: "server", include: [SERVER_TESTS] } },
    ],
  },
});
