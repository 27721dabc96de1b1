import type { InvitationsReply } from "@quiniela/api";
import { useHost } from "@quiniela/host";
import { Button, Card, ErrorCallout, Note, QrCode, reachableLink, Stack, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { InvitationRequired } from "../invitations/invitation-required";
import { InvitationLink } from "../invitations/share-invitation";
import { useInvitations } from "../invitations/use-invitations";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { ensureInvitation, generalInvitation } from "./ensure-invitation";
import styles from "./first-run.module.css";
import type { StepProps } from "./step-frame";

export function InviteStep({ onDone }: StepProps): ReactNode {
  const t = useT();
  const { fetched, show } = useInvitations();
  return (
    <Stack>
      <LastLoaded from={fetched}>{(latest) => <GroupInvitation latest={latest} onSaved={show} />}</LastLoaded>
      <Button onClick={onDone}>{t("start.finish")}</Button>
      <Note>{t("start.again")}</Note>
    </Stack>
  );
}

interface GroupInvitationProps {
  readonly latest: InvitationsReply;
  readonly onSaved: (reply: InvitationsReply) => void;
}

function GroupInvitation({ latest, onSaved }: GroupInvitationProps): ReactNode {
  const t = useT();
  const host = useHost();
  const change = useAction(async (send: () => Promise<InvitationsReply>) => onSaved(await send()));
  const { needsInvitation } = latest;
  const invitation = generalInvitation(latest);
  const url = invitation && reachableLink(invitation.url);

  return (
    <Card className={styles.fields}>
      {url ? (
        <>
          <QrCode label={t("invitations.code")} url={url} />
          <InvitationLink label={t("start.link", { name: invitation.name })} url={url} />
        </>
      ) : (
        <Button
          variant="primary"
          isBusy={change.isPending}
          onClick={() => change.run(() => ensureInvitation(host, t("invitations.anyone")))}
        >
          {t("invitations.create")}
        </Button>
      )}
      <InvitationRequired isOn={needsInvitation} onSaved={onSaved} />
      <ErrorCallout what={t("invitations.failed")} error={change.error} />
    </Card>
  );
}
