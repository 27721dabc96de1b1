import { type Jornada, liveScore } from "@quiniela/domain";
import { Slot, useHost, useJornadas, useSeason } from "@quiniela/host";
import { Callout, Note, useFormats, useTypeLabel } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { ToPredict } from "../predict/to-predict";
import { useT } from "../texts";
import { JornadaChooser } from "./jornada-chooser";
import styles from "./jornada-heading.module.css";
import { Stepper } from "./stepper";

interface JornadaHeadingProps {
  readonly titleId: string;
  readonly jornada: Jornada;
  readonly missing: readonly ToPredict[];
  /** Where the arrows and the chooser lead. */
  readonly pathOf: (jornadaId: string) => string;
}

export function JornadaHeading({ titleId, jornada, missing, pathOf }: JornadaHeadingProps): ReactNode {
  const t = useT();
  const { shortDate } = useFormats();
  const { navigate } = useHost();
  const jornadas = useJornadas();
  const index = jornadas.findIndex(({ id }) => id === jornada.id);
  const { reopened } = jornada;

  return (
    <>
      <Stepper
        previous={jornadas[index - 1]}
        next={jornadas[index + 1]}
        onStep={({ id }) => navigate(pathOf(id))}
        actions={<Slot name="jornadaActions" jornada={jornada} />}
      >
        <JornadaChooser titleId={titleId} shown={jornada} missing={missing} pathOf={pathOf} />
        <Summary jornada={jornada} />
      </Stepper>
      {reopened && (
        <Callout tone="warning">
          {t("heading.reopened", { name: reopened.by, date: shortDate(reopened.at) })}
        </Callout>
      )}
    </>
  );
}

function Summary({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const type = useTypeLabel()(jornada.type);
  const { ruleset, pick } = useSeason();
  const count = jornada.matches.filter(liveScore).length;
  const inPlay = count > 0 && t("heading.inPlay", { count });
  const stakes = ruleset.tiers.flatMap(({ rule, points: { [jornada.type]: points } }) =>
    points && (rule === "outcome" || (rule === "exact" && pick !== "outcome"))
      ? [t(`heading.${rule}`, { points })]
      : [],
  );
  const parts = jornada.isClosed
    ? [t("heading.closed"), inPlay || type]
    : [type, ...(inPlay ? [inPlay] : stakes)];
  return (
    <Note className={styles.summary}>
      <output>{parts.join(" · ")}</output>
    </Note>
  );
}
