import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync } from "node:zlib";
import { runRspack } from "@quiniela/build-config/run-rspack";
import { type Listening, listen } from "./listen";

const PAGE =
  '<!doctype html><meta charset="utf-8"><script defer src="page.js"></script><div id="root"></div>';

/** React and one trivial remote, made small in the same ways as the product, and served in brotli. */
export async function serveBarePage(): Promise<Listening> {
  const folder = await mkdtemp(join(tmpdir(), "quiniela-bare-"));
  const bench = fileURLToPath(new URL("../..", import.meta.url));
  await runRspack(bench, ["build", "--config=bare-page/rspack.config.ts", `--output-path=${folder}`]);

  const files = new Map([["/", brotliCompressSync(PAGE)]]);
  for (const name of await readdir(folder)) {
    files.set(`/${name}`, brotliCompressSync(await readFile(join(folder, name))));
  }
  await rm(folder, { recursive: true });

  return listen(({ url = "" }, reply) => {
    const file = files.get(url);
    const type = url === "/" ? "text/html" : "text/javascript";
    if (file) reply.writeHead(200, { "Content-Type": type, "Content-Encoding": "br" }).end(file);
    else reply.writeHead(404).end();
  });
}
