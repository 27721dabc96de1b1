import { useJornadas } from "@quiniela/host";
import { LiveMark, Note, TitleRow, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { latestPlayed } from "../season/latest-played";
import { useT } from "../texts";

interface TableTitleProps {
  readonly as: "h1" | "h2";
  readonly isProvisional?: boolean;
  /** For a table that is not of the whole season, and says itself how far it counts. */
  readonly isBare?: boolean;
}

/** The table's heading, and how far it counts: up to the live scores, or to the last jornada with a result. */
export function TableTitle({ as: Heading, isProvisional, isBare }: TableTitleProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const latest = latestPlayed(useJornadas());
  const name = latest ? nameOf(latest) : "";
  // Catalan and Spanish want an article, whose gender is known only for this word.
  const after = /^jornada\b/i.test(name) ? "standings.afterJornada" : "standings.afterRound";
  const note = isProvisional ? (
    <LiveMark>{t("standings.live")}</LiveMark>
  ) : (
    latest && <Note>{t(after, { name })}</Note>
  );
  return (
    <TitleRow>
      <Heading>{t("standings.title")}</Heading>
      {/* It keeps its room, or the tabs below would move under the thumb that chose one. */}
      {note && <div style={{ visibility: isBare ? "hidden" : undefined }}>{note}</div>}
    </TitleRow>
  );
}
