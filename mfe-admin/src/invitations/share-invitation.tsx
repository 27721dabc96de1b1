import { useHost, useStore } from "@quiniela/host";
import { CopyField } from "@quiniela/ui";
import { QRCodeSVG } from "qrcode.react";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./invitations.module.css";

/** In modules. It is the blank border that a reader needs. */
const QUIET_ZONE = 4;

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

/** Black on white in either theme, since some cameras read nothing else. */
export function InvitationCode({ url }: { readonly url: string }): ReactNode {
  const t = useT();
  return (
    <QRCodeSVG
      className={styles.code}
      value={url}
      level="M"
      marginSize={QUIET_ZONE}
      title={t("invitations.code")}
    />
  );
}
