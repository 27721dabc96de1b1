import { useHost, useStore } from "@quiniela/host";
import { CopyField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

interface InvitationLinkProps {
  readonly label: string;
  readonly hint?: string;
  readonly url: string;
}

/** Shared, it goes with a line that says what it is. */
export function InvitationLink({ url, ...field }: InvitationLinkProps): ReactNode {
  const t = useT();
  const { name } = useStore(useHost().identity);
  return <CopyField {...field} text={url} share={{ text: t("invitations.message", { pool: name }), url }} />;
}
