import { useHost, useJornadas, usePlayers, useSeason, useStore } from "@quiniela/host";
import { Button, Card, ConfirmDialog, FormActions, Note } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { startSeason, undoSeason } from "../commands/seasons";
import { useT } from "../texts";
import { NewSeasonDialog } from "./new-season-dialog";

/** Starts the next season or, while this one is empty, goes back to the last. */
export function SeasonTurnover(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const [last] = useStore(host.pool.finishedSeasons);
  const adjustments = useStore(host.pool.adjustments);
  const questions = useStore(host.pool.questions);
  const isEmpty =
    usePlayers().status === "ready" && jornadas.length + adjustments.length + questions.length === 0;
  // What the question was about stays fixed, though another admin may change the season meanwhile.
  const [asked, setAsked] = useState<{ seasonId: string; names?: { season: string; last: string } }>();
  const close = () => setAsked(undefined);
  const names = asked?.names;

  return (
    <Card>
      <h3>{t("newSeason.title")}</h3>
      <Note>{t("newSeason.hint")}</Note>
      <FormActions>
        {last && isEmpty && (
          <Button
            onClick={() => setAsked({ seasonId: season.id, names: { season: season.name, last: last.name } })}
          >
            {t("undoSeason.open")}
          </Button>
        )}
        <Button onClick={() => setAsked({ seasonId: season.id })}>{t("newSeason.start")}</Button>
      </FormActions>

      {asked?.seasonId === season.id && !names && (
        <NewSeasonDialog
          season={season}
          jornadas={jornadas}
          undecided={questions.filter(({ decided }) => !decided).length}
          onStart={async (name) => {
            await startSeason(host, name);
            host.notify({ tone: "success", text: t("newSeason.done", { season: name }) });
          }}
          onClose={close}
        />
      )}
      {asked && names && (
        <ConfirmDialog
          title={t("undoSeason.question", names)}
          confirmLabel={t("undoSeason.submit")}
          failure={t("undoSeason.failed")}
          onConfirm={async () => {
            await undoSeason(host, asked.seasonId);
            host.notify({ tone: "success", text: t("undoSeason.done", names) });
          }}
          onClose={close}
        >
          <p>{t("undoSeason.effects", names)}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
