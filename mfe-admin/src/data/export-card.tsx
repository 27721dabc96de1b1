import type { FinishedSeason, TableQuery } from "@quiniela/domain";
import { EXPORT_KINDS, type ExportFormat, type ExportKind } from "@quiniela/exporters";
import { Button, Card, ErrorCallout, Note, SelectField, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { PastTableFields, TableFields } from "../groups/table-fields";
import { useT } from "../texts";
import styles from "./data.module.css";

type NamedSeason = Pick<FinishedSeason, "id" | "name" | "hasQuestions">;

const FORMATS = [
  { format: "xlsx", label: "Excel" },
  { format: "csv", label: "CSV" },
] as const;

interface ExportCardProps {
  /** The current one first. */
  readonly seasons: readonly NamedSeason[];
  readonly onExport: (choice: {
    season: NamedSeason;
    kind: ExportKind;
    format: ExportFormat;
    table: TableQuery;
  }) => Promise<void>;
}

export function ExportCard({ seasons, onExport }: ExportCardProps): ReactNode {
  const t = useT();
  const [seasonId, setSeasonId] = useState("");
  const [table, setTable] = useState<TableQuery>({});
  const download = useAction(onExport);
  const season = seasons.find(({ id }) => id === seasonId) ?? seasons[0];
  if (!season) return null;

  return (
    <Card>
      <h3>{t("export.title")}</h3>
      <Note>{t("export.hint")}</Note>
      {seasons.length > 1 && (
        <SelectField
          label={t("export.season")}
          value={season.id}
          options={seasons.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => {
            setSeasonId(id);
            setTable({});
          }}
        />
      )}
      <fieldset className={styles.table}>
        <legend>{t("export.whichTable")}</legend>
        {season === seasons[0] ? (
          <TableFields query={table} onChange={setTable} />
        ) : (
          <PastTableFields key={season.id} seasonId={season.id} query={table} onChange={setTable} />
        )}
      </fieldset>
      <ul className={styles.files}>
        {EXPORT_KINDS.filter((kind) => kind !== "answers" || season.hasQuestions).map((kind) => (
          <li key={kind}>
            <span>{t(`export.${kind}`)}</span>
            {FORMATS.map(({ format, label }) => (
              <Button
                key={format}
                aria-label={`${t(`export.${kind}`)}: ${label}`}
                isBusy={download.isPending}
                onClick={() => download.run({ season, kind, format, table })}
              >
                {label}
              </Button>
            ))}
          </li>
        ))}
      </ul>
      <ErrorCallout what={t("export.failed")} error={download.error} />
    </Card>
  );
}
