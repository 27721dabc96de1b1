import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generate } from "selfsigned";
import { afterAll } from "vitest";

const { private: key, cert } = await generate([{ name: "commonName", value: "127.0.0.1" }], {
  keyType: "ec",
  algorithm: "sha256",
  extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }],
});

/** For 127.0.0.1, and signed by itself. */
export const CERTIFICATE = { key, cert };

/** The setting with which the command trusts `CERTIFICATE`, for a whole file. */
export function trustForFile() {
  const folder = mkdtempSync(join(tmpdir(), "quiniela-trust-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "ca.pem"), CERTIFICATE.cert);
  return { NODE_EXTRA_CA_CERTS: join(folder, "ca.pem") };
}
