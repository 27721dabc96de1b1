import { execa } from "execa";

const STOCK_SERVER = "github.com/pocketbase/pocketbase/examples/base";

export async function hasGo(): Promise<boolean> {
  const { failed } = await execa("go", ["version"], { env: { GOTOOLCHAIN: "local" }, reject: false });
  return !failed;
}

/** Builds the stock server at the version, and with the checksums, that the given Go module pins. */
export async function buildWithGo(module: string, file: string, signal: AbortSignal): Promise<void> {
  const { failed, stderr } = await execa(
    "go",
    ["build", "-mod=readonly", "-buildvcs=false", "-o", file, STOCK_SERVER],
    {
      cwd: module,
      env: { CGO_ENABLED: "0", GOTOOLCHAIN: "auto", GOWORK: "off" },
      cancelSignal: signal,
      reject: false,
    },
  );
  if (failed) throw new Error(`go build failed: ${stderr.split("\n").at(-1)?.trim()}`);
}
