import { fullName } from "@quiniela/domain";
import { formatMatch } from "@quiniela/game-ui";
import { PICK_ROLES, type PicksReading } from "@quiniela/importers/picks";
import type { Account } from "@quiniela/importers/portable";
import { Callout, Note, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { ColumnsForm } from "../import/columns/columns-form";
import type { TableAsking } from "../import/columns/use-table-answers";
import type { Reader } from "../import/reader/use-reader";
import { useT } from "../texts";

interface PickColumnsProps {
  readonly account: Account;
  readonly asking: TableAsking;
  readonly reader: Reader<PicksReading>;
}

const REPEATABLE = new Set(["playerPicks", "matchPicks", "goalsB"]);
const MATCHES_SHOWN = 3;

/** Asks what the columns of a table of picks are, over the first picks that they give. */
export function PickColumns({ account, asking, reader: { reading } }: PickColumnsProps): ReactNode {
  const t = useT();
  const roles = PICK_ROLES.map((value) => ({
    value,
    label: t(`pickColumn.${value}`),
    isRepeatable: REPEATABLE.has(value),
  }));
  return (
    <ColumnsForm account={account} roles={roles} asking={asking} isReady={reading !== undefined}>
      {reading ? (
        <FirstPicks reading={reading} />
      ) : (
        <Callout tone="warning">{t("pickImport.lacking")}</Callout>
      )}
    </ColumnsForm>
  );
}

function FirstPicks({
  reading: { players, matches, problems },
}: {
  readonly reading: PicksReading;
}): ReactNode {
  const t = useT();
  const count = matches.reduce((sum, { picks }) => sum + picks.size, 0);
  return (
    <Stack>
      <output>{t("pickImport.count", { count })}</output>
      {matches.slice(0, MATCHES_SHOWN).map((match) => {
        const [[index = -1, pick] = []] = match.picks;
        const player = players[index];
        return (
          <Note key={`${match.round} ${formatMatch(match)}`}>
            {player && fullName(player)}: {formatMatch(match)} <strong>{pick}</strong>
          </Note>
        );
      })}
      {problems.length > 0 && (
        <Callout tone="warning">{t("pickImport.problems", { count: problems.length })}</Callout>
      )}
    </Stack>
  );
}
