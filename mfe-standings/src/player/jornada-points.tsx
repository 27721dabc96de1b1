import { isUpcoming, type Jornada } from "@quiniela/domain";
import { ScoreText, useTeams } from "@quiniela/game-ui";
import type { Call } from "@quiniela/scoring-engine/highlights";
import { Badge, Card, JokerMark, Link, Note, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useId } from "react";
import { recapPath } from "../paths";
import styles from "./player.module.css";
import type { JornadaLine } from "./player-season";
import { useT } from "./texts";

/** A player's points in each jornada, with a bar that is full at the most that anyone scored in it. */
export function JornadaPoints({ lines }: { readonly lines: readonly JornadaLine[] }): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const titleId = useId();
  return (
    <Card>
      <h2 id={titleId}>{t("player.perJornada")}</h2>
      <table className={styles.points} aria-labelledby={titleId}>
        <thead>
          <tr>
            <th scope="col">{t("player.jornada")}</th>
            <th scope="col">{t("standings.points")}</th>
            <th scope="col">{t("player.topScore")}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map(({ jornada, score, joker, best, isWon }) => (
            <tr key={jornada.id}>
              <th scope="row">
                {isUpcoming(jornada) ? (
                  nameOf(jornada)
                ) : (
                  <Link href={recapPath(jornada.id)}>{nameOf(jornada)}</Link>
                )}{" "}
                {isWon && <Badge tone="outcome">{t("player.won")}</Badge>}
                {isUpcoming(jornada) && <Badge tone="plain">{t("player.unfinished")}</Badge>}
                <div className={styles.bar}>
                  <span style={{ width: `${(100 * (score ?? 0)) / (best || 1)}%` }} />
                </div>
                {joker && <JokerNote call={joker} jornada={jornada} />}
              </th>
              <td>
                {score === undefined ? <Note>{t("player.satOut")}</Note> : <ScoreText>{score}</ScoreText>}
              </td>
              <td>{best}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function JokerNote({ call, jornada }: { call: Call; jornada: Jornada }): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const match = jornada.matches.find(({ id }) => id === call.matchId);
  return (
    match && (
      <Note className={styles.joker}>
        <JokerMark /> {teamOf(match.teamA).shortName} – {teamOf(match.teamB).shortName} ·{" "}
        {t("common.points", { count: call.points })}
      </Note>
    )
  );
}
