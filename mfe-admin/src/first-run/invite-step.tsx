import type { InvitationsReply } from "@quiniela/api";
import { useFetched, useHost } from "@quiniela/host";
import {
  Button,
  Card,
  ErrorCallout,
  Loaded,
  Note,
  QrCode,
  reachableLink,
  Stack,
  useAction,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { fetchInvitations } from "../commands/invitations";
import { InvitationRequired } from "../invitations/invitation-required";
import { InvitationLink } from "../invitations/share-invitation";
import { useT } from "../texts";
import { ensureInvitation, generalInvitation } from "./ensure-invitation";
import styles from "./first-run.module.css";
import type { StepProps } from "./step-frame";

export function InviteStep({ onDone }: StepProps): ReactNode {
  const t = useT();
  const host = useHost();
  const fetched = useFetched(() => fetchInvitations(host), "");
  return (
    <Stack>
      <Loaded from={fetched}>{(first) => <GroupInvitation first={first} />}</Loaded>
      <Button onClick={onDone}>{t("start.finish")}</Button>
      <Note>{t("start.again")}</Note>
    </Stack>
  );
}

function GroupInvitation({ first }: { readonly first: InvitationsReply }): ReactNode {
  const t = useT();
  const host = useHost();
  const [latest, setLatest] = useState(first);
  const change = useAction(async (send: () => Promise<InvitationsReply>) => setLatest(await send()));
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
      <InvitationRequired isOn={needsInvitation} onSaved={setLatest} />
      <ErrorCallout what={t("invitations.failed")} error={change.error} />
    </Card>
  );
}
