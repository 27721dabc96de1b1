import { expect, test } from "vitest";
import { lockfileViolations } from "./lockfile-violations";

test("a package's address is reported, and a link in a deprecation notice is not", () => {
  const lockfile = [
    "  a@1.0.0:",
    "    resolution: {integrity: sha512-a//b, tarball: https://registry.example/a.tgz}",
    "    deprecated: See https://example.com",
  ].join("\n");
  expect(lockfileViolations(lockfile)).toEqual(["pnpm-lock.yaml:2 names a URL."]);
});
