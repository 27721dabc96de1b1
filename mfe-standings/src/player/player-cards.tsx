import {
  Badge,
  Card,
  Fixture,
  formatPick,
  formatScore,
  Note,
  ScoreText,
  TitleRow,
  useTranslator,
} from "@quiniela/ui";
import type { ReactNode } from "react";
import { Figures } from "./figures";
import styles from "./player.module.css";
import type { PlayerSeason } from "./player-season";
import { useT } from "./texts";

const HITS = ["exact", "outcome", "miss"] as const;

export function HitRates({ player: { hits, picked, played } }: { readonly player: PlayerSeason }): ReactNode {
  const t = useT();
  const percent = new Intl.NumberFormat(useTranslator().language, { style: "percent" });
  return (
    <Card>
      <h2>{t("player.hitRates")}</h2>
      <div className={styles.split} aria-hidden="true">
        {HITS.map(
          (hit) => hits[hit] > 0 && <span key={hit} className={styles[hit]} style={{ flex: hits[hit] }} />,
        )}
      </div>
      <Figures
        figures={HITS.map((hit) => ({
          label: t(`player.${hit}`, { hits: hits[hit] }),
          value: percent.format(hits[hit] / picked),
        }))}
      />
      <Note>{t("player.picked", { picked, played })}</Note>
    </Card>
  );
}

export function BestCall({ best }: { readonly best: NonNullable<PlayerSeason["best"]> }): ReactNode {
  const t = useT();
  const { call, match, jornada } = best;
  const isExact = call.hit === "exact";

  function rarity(): string {
    const { picked, exact, right } = call.pool;
    const prediction = formatPick(call.prediction);
    if (picked === 1) return t("player.bestAlone", { prediction });
    return isExact
      ? t("player.bestExact", { count: exact, picked })
      : t("player.bestOutcome", { count: right, picked, prediction });
  }

  return (
    <Card>
      <TitleRow>
        <h2>{t("player.bestCall")}</h2>
        <Badge tone={isExact ? "exact" : "outcome"}>+{t("common.points", { count: call.points })}</Badge>
      </TitleRow>
      <Fixture match={match}>
        <ScoreText isLarge>{formatScore(call.result)}</ScoreText>
      </Fixture>
      <Note>
        {jornada.name} · {rarity()}
      </Note>
    </Card>
  );
}

export function Duel({
  duel,
  name,
}: {
  readonly duel: NonNullable<PlayerSeason["duel"]>;
  readonly name: string;
}): ReactNode {
  const t = useT();
  const { won, drawn, lost, lead, samePicks, bothPicked } = duel;
  return (
    <Card>
      <h2>{t("player.duel")}</h2>
      <p>
        {lead === 0
          ? t("player.level")
          : t(lead > 0 ? "player.ahead" : "player.behind", { count: Math.abs(lead) })}
      </p>
      {won + drawn + lost === 0 ? (
        <Note>{t("player.neverMet")}</Note>
      ) : (
        <>
          <Figures
            figures={[
              { label: t("player.youWon"), value: won },
              { label: t("player.drawn"), value: drawn },
              { label: t("player.theyWon", { name }), value: lost },
            ]}
          />
          <Note>{t("player.duelBasis", { samePicks, bothPicked })}</Note>
        </>
      )}
    </Card>
  );
}
