import { firstThatRuns, installDebianPackages } from "@quiniela/test-rig/obtain-program";

/** Debian keeps nginx off the `PATH` of ordinary users. */
const installed = () => firstThatRuns(["nginx", "/usr/sbin/nginx"], "-v");

/** Leaves an nginx in `QUINIELA_NGINX`, installing one if it must. With none, its tests are skipped, except in CI. */
export default async function findProxy(): Promise<void> {
  if (process.env.QUINIELA_NGINX) return;
  if (!(await installed()) || !(await firstThatRuns(["openssl"], "version"))) {
    await installDebianPackages(["nginx", "openssl"]);
  }
  process.env.QUINIELA_NGINX = (await installed()) ?? "";
}
