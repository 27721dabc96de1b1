import type { InvitationsReply } from "@quiniela/api";
import { useFetched, useHost } from "@quiniela/host";
import {
  Button,
  Dialog,
  ErrorCallout,
  Form,
  FormActions,
  Loaded,
  Note,
  QrCode,
  reachableLink,
  Stack,
  TextField,
  useAction,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { createInvitation, fetchInvitations, withdrawInvitation } from "../commands/invitations";
import { GroupNameField } from "../groups/group-name-field";
import { useT } from "../texts";
import { InvitationRequired } from "./invitation-required";
import styles from "./invitations.module.css";
import { InvitationLink } from "./share-invitation";

export function InvitationsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const host = useHost();
  const fetched = useFetched(() => fetchInvitations(host), "");
  return (
    <Dialog title={t("invitations.title")} onClose={onClose}>
      <Loaded from={fetched}>{(first) => <Invitations first={first} />}</Loaded>
    </Dialog>
  );
}

function Invitations({ first }: { readonly first: InvitationsReply }): ReactNode {
  const t = useT();
  const host = useHost();
  const [{ needsInvitation, invitations }, setLatest] = useState(first);
  const [name, setName] = useState("");
  const [group, setGroup] = useState("");
  const change = useAction(async (send: () => Promise<InvitationsReply>) => setLatest(await send()));

  async function create(): Promise<InvitationsReply> {
    const reply = await createInvitation(host, name.trim() || group.trim() || t("invitations.anyone"), group);
    setName("");
    setGroup("");
    return reply;
  }

  return (
    <>
      <InvitationRequired isOn={needsInvitation} onSaved={setLatest} />
      <Form onSubmit={() => change.run(create)}>
        <TextField
          label={t("invitations.name")}
          placeholder={group.trim() || t("invitations.anyone")}
          value={name}
          onChange={setName}
        />
        <GroupNameField
          label={t("groups.ofInvitation")}
          hint={t("groups.ofInvitationHint")}
          value={group}
          onChange={setGroup}
        />
        <ErrorCallout what={t("invitations.failed")} error={change.error} />
        <FormActions>
          <Button type="submit" variant="primary" isBusy={change.isPending}>
            {t("invitations.create")}
          </Button>
        </FormActions>
      </Form>
      {invitations.toReversed().map((invitation) => (
        <Stack key={invitation.id} className={styles.invitation}>
          <InvitationLink
            label={invitation.name}
            hint={invitation.group && t("groups.of", { group: invitation.group })}
            url={reachableLink(invitation.url)}
          />
          <details>
            <summary>{t("invitations.code")}</summary>
            <QrCode label={t("invitations.code")} url={reachableLink(invitation.url)} />
          </details>
          <div className={styles.footer}>
            <Note>{t("invitations.uses", { count: invitation.uses })}</Note>
            <Button
              variant="quiet"
              aria-label={`${t("invitations.withdraw")}: ${invitation.name}`}
              onClick={() => change.run(() => withdrawInvitation(host, invitation.id))}
            >
              {t("invitations.withdraw")}
            </Button>
          </div>
        </Stack>
      ))}
    </>
  );
}
