import { LiveMark, Note, TitleRow, useJornadaName, useJornadas } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { latestPlayed } from "./latest-played";

interface TableTitleProps {
  readonly as: "h1" | "h2";
  readonly isProvisional?: boolean;
}

/** The table's heading, and how far it counts: up to the live scores, or to the last jornada with a result. */
export function TableTitle({ as: Heading, isProvisional }: TableTitleProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const latest = latestPlayed(useJornadas());
  const name = latest ? nameOf(latest) : "";
  // Catalan and Spanish want an article, whose gender is known only for this word.
  const after = /^jornada\b/i.test(name) ? "standings.afterJornada" : "standings.afterRound";
  return (
    <TitleRow>
      <Heading>{t("standings.title")}</Heading>
      {isProvisional ? (
        <LiveMark>{t("standings.live")}</LiveMark>
      ) : (
        latest && <Note>{t(after, { name })}</Note>
      )}
    </TitleRow>
  );
}
