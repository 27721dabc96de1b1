import { allLoaded, useFresh, useHost, useNow, useSeason } from "@quiniela/host";
import type { Choices, ImportTarget, ReadJornada } from "@quiniela/importers/portable";
import type { Loadable } from "@quiniela/remote-contract";
import { type ReactNode, useState } from "react";
import { connectFeed, disconnectFeed, fetchFeed, syncFeed } from "../commands/feed";
import { saveResults } from "../commands/jornadas";
import { LastLoaded } from "../typing/last-loaded";
import { FeedPanel } from "./feed-panel";
import { FeedWaiting } from "./feed-waiting";

interface FeedSectionProps {
  readonly target: Loadable<ImportTarget>;
  readonly onApply: (jornadas: readonly ReadJornada[], choices: Choices) => Promise<void>;
}

export function FeedSection({ target, onApply }: FeedSectionProps): ReactNode {
  const host = useHost();
  const season = useSeason();
  const now = useNow(30_000);
  const [commands, setCommands] = useState(0);
  const [feed] = useFresh(() => fetchFeed(host), [season.id, commands].join());
  const refreshAfter = (command: Promise<void>) => command.then(() => setCommands((count) => count + 1));

  return (
    <LastLoaded from={allLoaded([feed, target])}>
      {([status, loaded]) => (
        <>
          <FeedPanel
            status={status}
            now={now}
            onConnect={(request) => refreshAfter(connectFeed(host, request))}
            onSync={() => refreshAfter(syncFeed(host))}
            onDisconnect={() => refreshAfter(disconnectFeed(host))}
          />
          {status.reading && (
            <FeedWaiting
              reading={status.reading}
              target={loaded}
              minutes={season.minutes}
              onConfirm={(jornadaId, scores) => saveResults(host, jornadaId, scores)}
              onApply={onApply}
            />
          )}
        </>
      )}
    </LastLoaded>
  );
}
