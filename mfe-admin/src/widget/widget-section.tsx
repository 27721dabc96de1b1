import { groupNames } from "@quiniela/domain";
import { useHost, usePlayerGroups, usePlayers, useSeason, useStore } from "@quiniela/host";
import { Card, Checkbox, ErrorCallout, Note, Stack, useAction } from "@quiniela/ui";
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
  const publish = useAction(async (id: string, isPublic: boolean) => {
    await editSeason(host, id, { isPublic });
    host.notify({ tone: "success", text: t(isPublic ? "widget.nowPublic" : "widget.nowPrivate") });
  });

  return (
    <Stack>
      <Card>
        <Checkbox
          label={<strong>{t("widget.isPublic")}</strong>}
          checked={season.isPublic}
          onChange={(isPublic) => publish.run(season.id, isPublic)}
        />
        <Note>{t("widget.whatIsShown")}</Note>
        {hasGroups && <Note>{t("widget.groupsShown")}</Note>}
        {!season.isPublic && <Note>{t("widget.whileOff")}</Note>}
        {finished.map(({ id, name, isPublic }) => (
          <Checkbox
            key={id}
            label={t("widget.isPastPublic", { season: name })}
            checked={isPublic}
            onChange={(wanted) => publish.run(id, wanted)}
          />
        ))}
        <ErrorCallout what={t("widget.failed")} error={publish.error} />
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
