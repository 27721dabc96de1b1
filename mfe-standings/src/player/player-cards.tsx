import { Fixture, formatPick, formatScore, ScoreText } from "@quiniela/game-ui";
import { useSeason } from "@quiniela/host";
import {
  Badge,
  Card,
  JokerMark,
  Note,
  Stat,
  Stats,
  TitleRow,
  useJornadaName,
  useTranslator,
} from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./player.module.css";
import type { PlayerSeason } from "./player-season";
import { useT } from "./texts";

const HITS = { score: ["exact", "outcome", "miss"], outcome: ["outcome", "miss"] } as const;

export function HitRates({ player: { hits, picked, played } }: { readonly player: PlayerSeason }): ReactNode {
  const t = useT();
  const { pick } = useSeason();
  const percent = new Intl.NumberFormat(useTranslator().language, { style: "percent" });
  return (
    <Card>
      <h2>{t("player.hitRates")}</h2>
      <div className={styles.split} aria-hidden="true">
        {HITS[pick].map(
          (hit) => hits[hit] > 0 && <span key={hit} className={styles[hit]} style={{ flex: hits[hit] }} />,
        )}
      </div>
      <Stats isBare>
        {HITS[pick].map((hit) => (
          <Stat key={hit} label={t(pick === hit ? "player.sign" : `player.${hit}`, { hits: hits[hit] })}>
            {percent.format(hits[hit] / picked)}
          </Stat>
        ))}
      </Stats>
      <Note>{t("player.picked", { picked, played })}</Note>
    </Card>
  );
}

export function BestCall({ best }: { readonly best: NonNullable<PlayerSeason["best"]> }): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const { call, match, jornada } = best;
  const isExact = call.hit === "exact";

  function rarity(): string {
    const { picked, exact, right } = call.crowd;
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
        <p>
          {call.isJoker && <JokerMark />}{" "}
          <Badge tone={isExact ? "exact" : "outcome"}>+{t("common.points", { count: call.points })}</Badge>
        </p>
      </TitleRow>
      <Fixture match={match}>
        <ScoreText isLarge>{formatScore(call.result)}</ScoreText>
      </Fixture>
      <Note>
        {nameOf(jornada)} · {rarity()}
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
          <Stats isBare>
            <Stat label={t("player.youWon")}>{won}</Stat>
            <Stat label={t("player.drawn")}>{drawn}</Stat>
            <Stat label={t("player.theyWon", { name })}>{lost}</Stat>
          </Stats>
          <Note>{t("player.duelBasis", { samePicks, bothPicked })}</Note>
        </>
      )}
    </Card>
  );
}
