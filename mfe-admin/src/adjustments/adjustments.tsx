import type { Adjustment } from "@quiniela/domain";
import { AdjustmentCard } from "@quiniela/game-ui";
import { useHost, usePlayers, useSeason, useSession, useStore } from "@quiniela/host";
import { Button, Card, ConfirmDialog, FormActions, IconButton, icons, Loaded, Note } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { adjustPoints, removeAdjustment } from "../commands/adjustments";
import { useT } from "../texts";
import { AdjustDialog } from "./adjust-dialog";

export function Adjustments(): ReactNode {
  const t = useT();
  const host = useHost();
  const me = useSession();
  const season = useSeason();
  const loadingPlayers = usePlayers();
  const adjustments = useStore(host.pool.adjustments).filter(({ isQuestion }) => !isQuestion);
  const [adjustedSeason, setAdjustedSeason] = useState<string>();
  const [removing, setRemoving] = useState<Adjustment>();

  return (
    <Card>
      <h3>{t("adjust.title")}</h3>
      <Note>{t("adjust.hint")}</Note>
      <Loaded from={loadingPlayers}>
        {(players) => (
          <>
            {adjustments.map((adjustment) => (
              <AdjustmentCard key={adjustment.id} adjustment={adjustment} players={players} myId={me.id}>
                <IconButton
                  variant="quiet"
                  icon={icons.bin}
                  label={t("adjust.remove", { reason: adjustment.reason })}
                  onClick={() => setRemoving(adjustment)}
                />
              </AdjustmentCard>
            ))}
            <FormActions>
              <Button onClick={() => setAdjustedSeason(season.id)}>{t("adjust.open")}</Button>
            </FormActions>
            {adjustedSeason && (
              <AdjustDialog
                players={players}
                onSave={async (draft) => {
                  await adjustPoints(host, adjustedSeason, draft);
                  host.notify({ tone: "success", text: t("adjust.done") });
                }}
                onClose={() => setAdjustedSeason(undefined)}
              />
            )}
          </>
        )}
      </Loaded>
      {removing && (
        <ConfirmDialog
          isDestructive
          title={t("adjust.remove", { reason: removing.reason })}
          confirmLabel={t("adjust.removeSubmit")}
          failure={t("adjust.removeFailed")}
          onConfirm={() => removeAdjustment(host, removing.id)}
          onClose={() => setRemoving(undefined)}
        >
          <p>{t("adjust.removeEffects")}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
