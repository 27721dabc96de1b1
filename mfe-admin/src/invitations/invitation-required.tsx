import type { InvitationsReply } from "@quiniela/api";
import { useHost } from "@quiniela/host";
import { Checkbox, ErrorCallout, Note, useSavedTick } from "@quiniela/ui";
import type { ReactNode } from "react";
import { requireInvitation } from "../commands/invitations";
import { useT } from "../texts";

interface InvitationRequiredProps {
  readonly isOn: boolean;
  readonly onSaved: (reply: InvitationsReply) => void;
}

export function InvitationRequired({ isOn, onSaved }: InvitationRequiredProps): ReactNode {
  const t = useT();
  const host = useHost();
  const tick = useSavedTick(isOn, (wanted) => requireInvitation(host, wanted).then(onSaved));
  return (
    <div>
      <Checkbox label={t("invitations.required")} {...tick.box} />
      <Note aria-live="polite">{t(isOn ? "invitations.closed" : "invitations.open")}</Note>
      <ErrorCallout what={t("invitations.failed")} error={tick.error} />
    </div>
  );
}
