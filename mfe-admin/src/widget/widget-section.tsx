import { groupNames, type Season } from "@quiniela/domain";
import { useHost, usePlayerGroups, usePlayers, useSeason, useStore } from "@quiniela/host";
import { Card, Checkbox, ErrorCallout, Note, Stack, useSavedTick } from "@quiniela/ui";
import type { ReactNode } from "react";
import { editSeason } from "../commands/seasons";
import { useT } from "../texts";
import styles from "./widget.module.css";
import { WidgetBuilder } from "./widget-builder";

export default function WidgetSection(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const finished = useStore(host.pool.finishedSeasons);
  const players = usePlayers();
  const groups = usePlayerGroups();
  const hasGroups = groups.status === "ready" && groupNames(groups.value).length > 0;

  return (
    <Stack>
      <Card>
        <PublicTick key={season.id} label={<strong>{t("widget.isPublic")}</strong>} season={season} />
        <Note>{t("widget.whatIsShown")}</Note>
        {hasGroups && <Note>{t("widget.groupsShown")}</Note>}
        {!season.isPublic && <Note>{t("widget.whileOff")}</Note>}
        {finished.map((past) => (
          <PublicTick key={past.id} label={t("widget.isPastPublic", { season: past.name })} season={past} />
        ))}
      </Card>
      {season.isPublic && (
        <WidgetBuilder
          origin={location.origin}
          players={players.status === "ready" ? players.value.length : Infinity}
          preview={({ link, frameHeight }) => (
            // A new frame for each address, since changing one would add to the browser's history.
            <iframe
              key={link}
              className={styles.preview}
              title={t("widget.preview")}
              src={link}
              height={frameHeight}
            />
          )}
        />
      )}
    </Stack>
  );
}

interface PublicTickProps {
  readonly label: ReactNode;
  readonly season: Pick<Season, "id" | "isPublic">;
}

function PublicTick({ label, season }: PublicTickProps): ReactNode {
  const t = useT();
  const host = useHost();
  const tick = useSavedTick(season.isPublic, async (isPublic) => {
    await editSeason(host, season.id, { isPublic });
    host.notify({ tone: "success", text: t(isPublic ? "widget.nowPublic" : "widget.nowPrivate") });
  });
  return (
    <>
      <Checkbox label={label} {...tick.box} />
      <ErrorCallout what={t("widget.failed")} error={tick.error} />
    </>
  );
}
