import { fullName, type Member } from "@quiniela/domain";
import { useFetched, useHost } from "@quiniela/host";
import { Callout, ConfirmDialog, Loaded, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { previewRemoval, removeMember } from "../commands/members";
import { useT } from "../texts";

interface RemoveMemberDialogProps {
  readonly member: Member;
  readonly onClose: () => void;
}

export function RemoveMemberDialog({ member, onClose }: RemoveMemberDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const name = fullName(member);
  const preview = useFetched(() => previewRemoval(host, member.id), member.id);

  return (
    <ConfirmDialog
      isDestructive
      title={t("removal.title", { name })}
      confirmLabel={t("removal.submit")}
      failure={t("removal.failed")}
      onConfirm={async () => {
        await removeMember(host, member.id);
        host.notify({ tone: "success", text: t("removal.done", { name }) });
      }}
      onClose={onClose}
    >
      <Stack aria-live="polite">
        <Loaded from={preview}>
          {({ picks: count }) => (
            <p>
              {count === 0 ? t("removal.noPicks") : t("removal.picks", { count })}{" "}
              {t("removal.finishedSeasons")}
            </p>
          )}
        </Loaded>
      </Stack>
      <Callout tone="warning">{t("removal.final")}</Callout>
    </ConfirmDialog>
  );
}
