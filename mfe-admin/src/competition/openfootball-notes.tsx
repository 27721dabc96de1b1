import { ImportError } from "@quiniela/importers/portable";
import { Callout, ErrorCallout, Note } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

export function OpenfootballCredit(): ReactNode {
  const t = useT();
  return (
    <Note>
      {t("competition.credit")}{" "}
      <a href="https://github.com/openfootball" target="_blank" rel="noreferrer">
        openfootball
      </a>{" "}
      (CC0).
    </Note>
  );
}

/** Why a competition's file gave nothing. With no error it draws nothing. */
export function OpenfootballFailure({ error }: { readonly error: unknown }): ReactNode {
  const t = useT();
  if (error instanceof ImportError) return <Callout tone="error">{t("competition.unreadable")}</Callout>;
  return <ErrorCallout error={error} />;
}
