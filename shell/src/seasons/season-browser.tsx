import { openFinishedSeason } from "@quiniela/client/finished-season";
import type { FinishedSeason } from "@quiniela/domain";
import { createStore, type Host } from "@quiniela/remote-contract";
import { HostContext, Loaded, Stack, useFetched, useHost, useSeason, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useSearch } from "wouter";
import { SeasonSwitch } from "./season-switch";

/** Draws a page for the season that the address names in `?season=`, or else for the current one. */
export default function SeasonBrowser({ children }: { readonly children: ReactNode }): ReactNode {
  const host = useHost();
  const current = useSeason();
  const finished = useStore(host.pool.finishedSeasons);
  const wanted = new URLSearchParams(useSearch()).get("season");
  const past = finished.find(({ id }) => id === wanted);

  return (
    <Stack>
      <SeasonSwitch
        current={current}
        finished={finished}
        past={past}
        onChoose={(id) => host.navigate(host.path.get() + (id === current.id ? "" : `?season=${id}`))}
      />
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
  const pool = await openFinishedSeason(host.server, host.pool, seasonId);
  return { ...host, pool, session: createStore({ ...host.session.get(), isAdmin: false }) };
}
