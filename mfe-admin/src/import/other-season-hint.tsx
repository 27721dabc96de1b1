import { type ImportTarget, isOtherSeason, type Reading } from "@quiniela/importers/portable";
import { Callout } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

interface OtherSeasonHintProps {
  readonly reading: Reading;
  readonly target: ImportTarget;
}

/** Asks whether a source is this season's, if its dates say otherwise. */
export function OtherSeasonHint({ reading, target }: OtherSeasonHintProps): ReactNode {
  const t = useT();
  if (!isOtherSeason(reading.jornadas, target.jornadas)) return null;
  return (
    <Callout tone="warning">
      {t("preview.otherSeason", { theirs: yearsOf(reading.jornadas), ours: yearsOf(target.jornadas) })}
    </Callout>
  );
}

/** Such as `2025–2026`. */
function yearsOf(jornadas: readonly { readonly date: string | null }[]): string {
  const years = jornadas.flatMap(({ date }) => (date ? [new Date(date).getFullYear()] : []));
  return [...new Set([Math.min(...years), Math.max(...years)])].join("–");
}
