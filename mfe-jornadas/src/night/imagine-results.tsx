import { isUnplayed, readSheet } from "@quiniela/scoring-engine";
import {
  Button,
  Card,
  Fixture,
  Form,
  FormActions,
  Icon,
  icons,
  Note,
  ScoreBoxes,
  typedFrom,
} from "@quiniela/ui";
import { type ReactNode, useDeferredValue, useState } from "react";
import styles from "./imagine-results.module.css";
import { type Imagined, ImaginedTable } from "./imagined-table";
import type { Night } from "./night";
import { useT } from "./texts";

/** Scores of my own invention for the matches that are left, and the table they would make. Nothing is sent. */
export function ImagineResults({ night }: { readonly night: Night }): ReactNode {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const [imagined, setImagined] = useState<Imagined>({});
  const tabled = useDeferredValue(imagined);
  const { jornada, sheet, myId } = night;
  const unplayed = jornada.matches.filter(isUnplayed);

  function imagineMyPicks(id: string): void {
    const picksOf = readSheet(sheet, [{ id }]);
    setImagined(
      Object.fromEntries(unplayed.map((match) => [match.id, typedFrom(picksOf(match.id).picks[0]?.score)])),
    );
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
                    <ScoreBoxes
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
