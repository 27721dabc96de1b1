import { openFinishedSeason } from "@quiniela/client/finished-season";
import type { FinishedSeason } from "@quiniela/domain";
import { HostContext, useFetched, useHost, useSeason, useStore } from "@quiniela/host";
import { createStore, type Host } from "@quiniela/remote-contract";
import { REMOTE_PATHS, remoteAt } from "@quiniela/site";
import { Callout, Loaded, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { linkTo } from "../pages";
import { REMOTE_PAGES } from "../remotes/registry";
import { useT } from "../texts";
import { SeasonSwitch } from "./season-switch";
import { useSeasonInAddress } from "./use-season-in-address";

/** Draws a page for the season that the address names in `?season=`, or else for the current one. */
export default function SeasonBrowser({ children }: { readonly children: ReactNode }): ReactNode {
  const t = useT();
  const host = useHost();
  const current = useSeason();
  const finished = useStore(host.pool.finishedSeasons);
  const { past, isUnknown } = useSeasonInAddress();

  // What lies below a page, such as a jornada's recap, may not exist in the other season.
  function choose(id: string): void {
    const page = remoteAt(REMOTE_PAGES, host.path.get())?.path ?? REMOTE_PATHS.standings;
    host.navigate(id === current.id ? page : `${page}?season=${id}`);
  }

  return (
    <Stack>
      {finished.length > 0 && (
        <SeasonSwitch current={current} finished={finished} past={past} onChoose={choose} />
      )}
      {isUnknown && <Callout tone="warning">{t("seasons.unknown", { name: current.name })}</Callout>}
      <div>
        {past ? (
          <InThePast key={past.id} season={past}>
            {children}
          </InThePast>
        ) : (
          children
        )}
      </div>
    </Stack>
  );
}

function InThePast({ season, children }: { season: FinishedSeason; children: ReactNode }): ReactNode {
  const host = useHost();
  const past = useFetched(() => hostOf(host, season.id), season.revision);
  return <Loaded from={past}>{(value) => <HostContext value={value}>{children}</HostContext>}</Loaded>;
}

/** Nothing of a finished season can be administered, so in it nobody is an admin. */
async function hostOf(host: Host, seasonId: string): Promise<Host> {
  const replica = await openFinishedSeason(host.server, host.pool, seasonId);
  const addressOf = (path: string) => linkTo(path, host.path.get(), `season=${seasonId}`);
  return {
    ...host,
    pool: replica,
    addressOf,
    navigate: (path) => host.navigate(addressOf(path)),
    session: createStore({ ...host.session.get(), isAdmin: false }),
  };
}
