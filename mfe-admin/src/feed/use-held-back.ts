import { mapLoadable, useFresh, useHost, useJornadas, useSeason } from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { fetchFeed } from "../commands/feed";
import { fetchImportMemory } from "../commands/imports";
import { importTarget } from "../import/import-target";
import { useT } from "../texts";
import { waitingIn } from "./waiting-in";

const REFRESH_MS = 60_000;

/** Why automatic results need an admin, in sentences, the most pressing first. A new `version` asks again. */
export function useHeldBack(version = 0): Loadable<readonly string[]> {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const [feed] = useFresh(
    async () => {
      const status = await fetchFeed(host);
      return { ...status, memory: status.reading && (await fetchImportMemory(host)) };
    },
    `${season.id} ${season.revision} ${version}`,
    REFRESH_MS,
  );
  return mapLoadable(feed, ({ failure, reading, memory }) => {
    const target = memory && importTarget(memory, season, jornadas, host.pool.now());
    // Matches that are left out raise no notice: one removed on purpose would raise it all season.
    const { isOtherSeason, doubts = [], names = 0 } = reading && target ? waitingIn(reading, target) : {};
    return [
      failure && t("feed.noticeFailed"),
      isOtherSeason && t("feed.otherSeason"),
      doubts.length > 0 && t("feed.noticeScores", { count: doubts.length }),
      names > 0 && t("feed.names", { count: names }),
    ].filter((sentence) => typeof sentence === "string");
  });
}
