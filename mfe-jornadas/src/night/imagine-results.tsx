import { type Match, readTyped, type TypedScore, typedFrom } from "@quiniela/domain";
import { Fixture, OutcomeButtons, ScoreBoxes } from "@quiniela/game-ui";
import { useSeason } from "@quiniela/host";
import { isOutcomePick, type Outcome, outcomeOf, standInFor } from "@quiniela/scoring-engine";
import { Button, Card, Form, FormActions, Icon, icons, Note } from "@quiniela/ui";
import { type ReactNode, useDeferredValue, useState } from "react";
import { linesOf } from "../scored/reveal";
import { useT } from "../scored/texts";
import styles from "./imagine-results.module.css";
import { type Imagined, ImaginedTable } from "./imagined-table";
import type { Night } from "./night";

interface ImagineResultsProps {
  readonly night: Night;
  /** Those that are locked and have no result. */
  readonly unplayed: readonly Match[];
}

/** Results of my own invention for the matches that are left, and the table they would make. Nothing is sent. */
export function ImagineResults({ night, unplayed }: ImagineResultsProps): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const [imagined, setImagined] = useState<Imagined>({});
  const tabled = useDeferredValue(imagined);
  const { myId } = night;

  function imagineMyPicks(id: string): void {
    const typed = Object.entries(linesOf(night, id)).map(([matchId, { pick }]) => [
      matchId,
      typedFrom(pick && isOutcomePick(pick) ? standInFor(pick.outcome) : pick),
    ]);
    setImagined(Object.fromEntries(typed));
  }

  return (
    <Card isFlush>
      <details className={styles.imagine} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          {t("imagine.title")}
          <Icon path={isOpen ? icons.chevronUp : icons.chevronDown} />
        </summary>
        {isOpen && (
          <>
            <Form aria-label={t("imagine.title")} onSubmit={() => undefined}>
              <Note className={styles.inset}>{t("imagine.hint")}</Note>
              <div>
                {unplayed.map((match) => (
                  <Fixture key={match.id} match={match}>
                    <Guess
                      match={match}
                      value={imagined[match.id] ?? typedFrom(undefined)}
                      onChange={(boxes) => setImagined({ ...imagined, [match.id]: boxes })}
                    />
                  </Fixture>
                ))}
              </div>
              <div className={styles.inset}>
                <FormActions>
                  <Button variant="quiet" onClick={() => setImagined({})}>
                    {t("imagine.clear")}
                  </Button>
                  {myId && <Button onClick={() => imagineMyPicks(myId)}>{t("imagine.mine")}</Button>}
                </FormActions>
              </div>
            </Form>
            <ImaginedTable night={night} imagined={tabled} />
          </>
        )}
      </details>
    </Card>
  );
}

interface GuessProps {
  readonly match: Match;
  readonly value: TypedScore;
  readonly onChange: (value: TypedScore) => void;
}

/** In 1X2 only a result's sign matters, so one score stands for each. */
function Guess(props: GuessProps): ReactNode {
  if (useSeason().pick !== "outcome") return <ScoreBoxes {...props} />;
  const score = readTyped(props.value);
  const choose = (outcome: Outcome | null) =>
    props.onChange(typedFrom(outcome ? standInFor(outcome) : undefined));
  return (
    <OutcomeButtons
      match={props.match}
      value={score && score !== "half" ? outcomeOf(score) : undefined}
      onChange={choose}
    />
  );
}
