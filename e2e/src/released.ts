import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page, TestInfo } from "@playwright/test";
import { execa } from "execa";
import { CHECKOUT } from "./build-remote";

/** Resolves to a folder that holds the shell or a remote, as release 1.0.0 built it. */
export async function unpackReleased(part: string, info: TestInfo): Promise<string> {
  const folder = info.outputPath(`released-${part}`);
  await mkdir(folder, { recursive: true });
  await execa("tar", ["-xzf", join(CHECKOUT, `e2e/released/${part}-1.0.0.tar.gz`), "-C", folder]);
  return folder;
}

/** From its next load on, a page gets the shell of release 1.0.0. The API and the remotes are still today's. */
export async function serveReleasedShell(page: Page, info: TestInfo): Promise<void> {
  const folder = await unpackReleased("shell", info);
  const template = await readFile(join(folder, "index.html"), "utf8");
  await page.route(/:\d+\/[^/]+$/, async (route, request) => {
    const path = join(folder, new URL(request.url()).pathname);
    if (!request.isNavigationRequest()) return existsSync(path) ? route.fulfill({ path }) : route.continue();
    const registry = await (await page.request.get("/remotes.json")).text();
    const script = `<script type="application/json" id="remotes">${registry}</script>`;
    return route.fulfill({ contentType: "text/html", body: template.replace("<!--remotes-->", script) });
  });
}
