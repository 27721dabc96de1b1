// The entry of every npm script. It runs before anything is installed, so it is plain JavaScript.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { oldNodeAdvice } from "../cli/src/old-node-advice.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** npm passes a SIGTERM only to the script's shell, and Debian's dies of it without passing it on. */
function stopWithParent() {
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}

async function install() {
  const installed = "node_modules/.pnpm/lock.yaml";
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync("pnpm-lock.yaml"))) return;

  console.error("Installing dependencies…");
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  const pnpm = spawn(`npx --yes ${packageManager} install --frozen-lockfile --ignore-scripts`, {
    // On Windows, npx is a batch file.
    shell: true,
    stdio: ["ignore", 2, 2],
    // CI keeps pnpm from asking before it replaces a node_modules that npm has touched.
    env: { ...process.env, CI: "true" },
  });
  const [status] = await once(pnpm, "exit");
  if (status !== 0)
    throw new Error("Could not install the dependencies: check the network, then run this again.");
}

/** This process becomes the command, which so has its signals, streams and exit code, and no compiler in memory. */
async function runQuiniela() {
  const build = spawn(process.execPath, ["tooling/run.js", "build-product"], { stdio: ["ignore", 2, 2] });
  const [status] = await once(build, "exit");
  if (status !== 0) process.exit(1);
  await import(new URL("../dist/cli/quiniela.js", import.meta.url).href);
}

async function main() {
  const advice = oldNodeAdvice(process.versions.node);
  if (advice) throw new Error(advice);
  stopWithParent();
  const [task] = process.argv.splice(2, 1);
  if (task === "quiniela") return runQuiniela();

  await install();
  const { register } = await import("tsx/esm/api");
  register();
  const { run } = await import(`./src/tasks/${task}.ts`);
  await run(process.argv.slice(2));
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
