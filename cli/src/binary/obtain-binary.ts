import { PACKAGE_FILES } from "../package-files";
import { buildWithGo, hasGo } from "./build-with-go";
import { downloadRelease } from "./download-release";
import { fillCache, type Source } from "./fill-cache";

const RELEASES = "https://github.com/pocketbase/pocketbase/releases/download";

/** Builds or downloads a version of the server, to the path `binary`. */
export async function obtainBinary(binary: string, version: string, signal: AbortSignal): Promise<void> {
  const build: Source = {
    announcement: `Building PocketBase ${version} with Go. This happens once and takes a few minutes…`,
    write: (file) => buildWithGo(PACKAGE_FILES.serverModule, file, signal),
  };
  const download: Source = {
    announcement: `Downloading PocketBase ${version} from its makers…`,
    write: (file) => downloadRelease({ releases: RELEASES, version, file, signal }),
  };
  await fillCache(binary, (await hasGo()) ? [build, download] : [download], signal);
}
