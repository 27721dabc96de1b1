import type { AccessLink } from "@quiniela/api";
import { fullName } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import {
  Button,
  CopyField,
  Dialog,
  ErrorCallout,
  FormActions,
  reachableLink,
  useAction,
  useFormats,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { createAccessLink } from "../commands/members";
import { useT } from "../texts";
import type { ListedMember } from "./list-members";

interface AccessLinkDialogProps {
  readonly member: ListedMember;
  readonly onClose: () => void;
}

/** Makes the link only when asked, since every member sees in the log that it was made. */
export function AccessLinkDialog({ member, onClose }: AccessLinkDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const { shortDate } = useFormats();
  const [link, setLink] = useState<AccessLink>();
  const making = useAction(async () => setLink(await createAccessLink(host, member.id)));
  const kind = member.link;
  const name = fullName(member);

  return (
    <Dialog title={`${t(`accessLink.${kind}`)}: ${name}`} onClose={onClose}>
      <p>{t(`accessLink.${kind}Effect`, { name })}</p>
      <div aria-live="polite">
        {link && (
          <CopyField
            label={t("accessLink.label")}
            hint={t("accessLink.expires", { date: shortDate(link.expires) })}
            text={reachableLink(link.url)}
            share={{ url: reachableLink(link.url) }}
          />
        )}
      </div>
      <ErrorCallout what={t("accessLink.failed")} error={making.error} />
      <FormActions>
        <Button variant="primary" isBusy={making.isPending} onClick={() => (link ? onClose() : making.run())}>
          {t(link ? "accessLink.done" : "accessLink.make")}
        </Button>
      </FormActions>
    </Dialog>
  );
}
