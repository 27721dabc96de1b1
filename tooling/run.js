// The entry of every npm script. It runs before anything is installed, so it is plain JavaScript.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { oldNodeAdvice } from "../cli/src/old-node-advice.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

function install() {
  const installed = "node_modules/.pnpm/lock.yaml";
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync("pnpm-lock.yaml"))) return;

  console.error("Installing dependencies…");
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const { status } = spawnSync(
    "npx",
    ["--yes", packageManager, "install", "--frozen-lockfile", "--ignore-scripts"],
    // CI keeps pnpm from asking before it replaces a node_modules that npm has touched.
    { stdio: ["ignore", 2, 2], env: { ...process.env, CI: "true" } },
  );
  if (status !== 0) stop("Could not install the dependencies: check the network, then run this again.");
}

async function main() {
  const advice = oldNodeAdvice(process.versions.node);
  if (advice) stop(advice);
  install();
  const [task, ...args] = process.argv.slice(2);
  const { register } = await import("tsx/esm/api");
  register();
  const { run } = await import(`./src/tasks/${task}.ts`);
  await run(args);
}

main().catch((error) => stop(error.message));
