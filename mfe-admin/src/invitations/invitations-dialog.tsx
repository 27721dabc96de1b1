import type { InvitationsReply } from "@quiniela/api";
import { useHost } from "@quiniela/host";
import {
  Button,
  ErrorCallout,
  Form,
  FormActions,
  Note,
  QrCode,
  reachableLink,
  Stack,
  TextField,
  useAction,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { createInvitation, withdrawInvitation } from "../commands/invitations";
import { GroupNameField } from "../groups/group-name-field";
import { useT } from "../texts";
import { differs } from "../typing/differs";
import { LastLoaded } from "../typing/last-loaded";
import { TypingDialog } from "../typing/typing-dialog";
import { InvitationRequired } from "./invitation-required";
import styles from "./invitations.module.css";
import { InvitationLink } from "./share-invitation";
import { useInvitations } from "./use-invitations";

const UNTYPED = { name: "", group: "" };

export function InvitationsDialog({ onClose }: { readonly onClose: () => void }): ReactNode {
  const t = useT();
  const { fetched, show } = useInvitations();
  const [typed, setTyped] = useState(UNTYPED);
  return (
    <TypingDialog hasTyping={differs(typed, UNTYPED)} title={t("invitations.title")} onClose={onClose}>
      <LastLoaded from={fetched}>
        {(stored) => <Invitations {...stored} typed={typed} onType={setTyped} onSaved={show} />}
      </LastLoaded>
    </TypingDialog>
  );
}

interface InvitationsProps extends InvitationsReply {
  readonly typed: typeof UNTYPED;
  readonly onType: (typed: typeof UNTYPED) => void;
  readonly onSaved: (reply: InvitationsReply) => void;
}

function Invitations({ needsInvitation, invitations, typed, onType, onSaved }: InvitationsProps): ReactNode {
  const t = useT();
  const host = useHost();
  const { name, group } = typed;
  const change = useAction(async (send: () => Promise<InvitationsReply>) => onSaved(await send()));

  async function create(): Promise<InvitationsReply> {
    const reply = await createInvitation(host, name.trim() || group.trim() || t("invitations.anyone"), group);
    onType(UNTYPED);
    return reply;
  }

  return (
    <>
      <InvitationRequired isOn={needsInvitation} onSaved={onSaved} />
      <Form onSubmit={() => change.run(create)}>
        <TextField
          label={t("invitations.name")}
          placeholder={group.trim() || t("invitations.anyone")}
          value={name}
          onChange={(text) => onType({ name: text, group })}
        />
        <GroupNameField
          label={t("groups.ofInvitation")}
          hint={t("groups.ofInvitationHint")}
          value={group}
          onChange={(text) => onType({ name, group: text })}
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
