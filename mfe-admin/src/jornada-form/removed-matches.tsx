import type { Match } from "@quiniela/domain";
import { formatMatch, formatScore } from "@quiniela/game-ui";
import { useFetched, useHost } from "@quiniela/host";
import { Button, Callout, Loaded, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { fetchProgress } from "../commands/jornadas";
import { useT } from "../texts";
import styles from "./removed-matches.module.css";

interface RemovedMatchesProps {
  readonly jornadaId: string;
  readonly matches: readonly Match[];
  readonly onRestore: (matchId: string) => void;
}

/** What saving will delete along with each match that was taken out of the form. */
export function RemovedMatches({ jornadaId, matches, onRestore }: RemovedMatchesProps): ReactNode {
  const t = useT();
  const host = useHost();
  const progress = useFetched(() => fetchProgress(host, jornadaId), matches.length);

  return (
    <Stack aria-live="polite">
      <Loaded from={progress}>
        {({ byMatch }) =>
          matches.map((match) => {
            const [name, count] = [formatMatch(match), byMatch[match.id] ?? 0];
            return (
              <div key={match.id} className={styles.removal}>
                <Callout tone="warning">
                  {count === 0
                    ? t("edit.removesUnpicked", { match: name })
                    : t("edit.removes", { match: name, count })}
                  {match.result && ` ${t("edit.removesResult", { score: formatScore(match.result) })}`}
                </Callout>
                <Button
                  variant="quiet"
                  aria-label={`${t("edit.restore")}: ${name}`}
                  onClick={() => onRestore(match.id)}
                >
                  {t("edit.restore")}
                </Button>
              </div>
            );
          })
        }
      </Loaded>
    </Stack>
  );
}
