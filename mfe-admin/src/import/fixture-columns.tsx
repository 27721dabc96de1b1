import { formatMatch, formatScore } from "@quiniela/game-ui";
import type { Column } from "@quiniela/importers";
import { type Account, ImportError, type Reading } from "@quiniela/importers/portable";
import { Callout, Note, Stack, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { ColumnsForm } from "./columns/columns-form";
import type { TableAsking } from "./columns/use-table-answers";
import styles from "./import.module.css";
import { ReadFailure } from "./problems";
import type { Reader } from "./reader/use-reader";

interface FixtureColumnsProps {
  readonly account: Account;
  readonly asking: TableAsking;
  readonly reader: Reader<Reading>;
}

const ROLES = [
  "teamA",
  "teamB",
  "match",
  "date",
  "time",
  "day",
  "result",
  "goalsA",
  "goalsB",
  "round",
  "stage",
  "group",
  "competition",
  "status",
] as const satisfies Column[];
const MATCHES_SHOWN = 3;

/** Asks what the columns of a table of fixtures are, over the first matches that they give. */
export function FixtureColumns({
  account,
  asking,
  reader: { reading, error },
}: FixtureColumnsProps): ReactNode {
  const t = useT();
  const lacksTeams = error instanceof ImportError && error.code === "no_matches";
  return (
    <ColumnsForm
      account={account}
      roles={ROLES.map((value) => ({ value, label: t(`column.${value}`) }))}
      asking={asking}
      isReady={reading !== undefined}
    >
      {reading && <FirstMatches reading={reading} />}
      {!reading &&
        (lacksTeams ? (
          <Callout tone="warning">{t("columns.lacksTeams")}</Callout>
        ) : (
          <ReadFailure error={error} />
        ))}
    </ColumnsForm>
  );
}

function FirstMatches({ reading: { jornadas, problems } }: { readonly reading: Reading }): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const matches = jornadas.flatMap(({ name, matches: own }) => own.map((match) => ({ ...match, name })));
  const results = matches.filter(({ result }) => result).length;
  return (
    <Stack>
      <output>{t("columns.summary", { jornadas: jornadas.length, matches: matches.length, results })}</output>
      <ul className={styles.lines}>
        {matches.slice(0, MATCHES_SHOWN).map((match) => (
          <li key={`${match.name} ${formatMatch(match)}`}>
            {formatMatch(match)} <strong>{match.result && formatScore(match.result)}</strong>
            <Note>
              {[match.name, ...[match.kickoff ?? match.day ?? []].flat().map(shortDate)].join(" · ")}
            </Note>
          </li>
        ))}
      </ul>
      {problems.length > 0 && (
        <Callout tone="warning">{t("problems.count", { count: problems.length })}</Callout>
      )}
    </Stack>
  );
}
