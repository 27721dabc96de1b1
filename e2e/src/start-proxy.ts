import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { execa } from "execa";
import { freePort } from "./free-port";

const MANUALS_CONFIG = new URL("../../deploy/nginx.conf", import.meta.url);
const CERTIFICATE = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost
  -keyout privkey.pem -out fullchain.pem`;

export interface Proxy {
  readonly url: string;
  stop(): Promise<unknown>;
}

/** Runs nginx in front of a pool with the manual's own file, changing only its addresses and paths. */
export async function startProxy(poolUrl: string, folder: string): Promise<Proxy> {
  const program = process.env.QUINIELA_NGINX;
  if (!program) throw new Error("This test needs a proxy: install nginx, or point QUINIELA_NGINX at one.");
  const port = await freePort();
  const site = (await readFile(MANUALS_CONFIG, "utf8"))
    .replace(/ *listen \[::\].*\n/g, "")
    .replace("listen 80", `listen 127.0.0.1:${await freePort()}`)
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replace("127.0.0.1:8090", new URL(poolUrl).host)
    .replace(/\/(etc|var)\/\S+\//g, "");
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  await mkdir(folder, { recursive: true });
  await execa("openssl", CERTIFICATE.split(/\s+/), { cwd: folder });
  await writeFile(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join(" ")}\n${site}}`,
  );

  const args = ["-e", "stderr", "-p", folder, "-c", join(folder, "nginx.conf")];
  const nginx = execa(program, args, { stderr: "inherit", reject: false });
  await expect(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }).toPass({ timeout: 10_000 });
  return {
    url: `https://127.0.0.1:${port}`,
    stop() {
      nginx.kill();
      return nginx;
    },
  };
}
