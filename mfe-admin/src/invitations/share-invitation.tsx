import { useHost, useStore } from "@quiniela/host";
import { Button, Icon } from "@quiniela/ui";
import { QRCodeSVG } from "qrcode.react";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./invitations.module.css";

const SHARE = "M12 15V4M8 7.5l4-4 4 4M5 12v8h14v-8";

/** In modules. It is the blank border that a reader needs. */
const QUIET_ZONE = 4;

/** Hands a link to the device's own sheet of chats. Most desktop browsers have none, and get no button. */
export function ShareButton({ url, isMain }: { readonly url: string; readonly isMain?: boolean }): ReactNode {
  const t = useT();
  const host = useHost();
  const { name } = useStore(host.identity);
  if (!("share" in navigator)) return null;

  function share(): void {
    navigator.share({ text: t("invitations.message", { pool: name }), url }).catch((error: Error) => {
      // The sheet was closed, or is still open from the tap before.
      if (error.name === "AbortError" || error.name === "InvalidStateError") return;
      host.notify({ tone: "error", text: t("invitations.shareFailed") });
    });
  }

  return (
    <Button variant={isMain ? "primary" : "quiet"} onClick={share}>
      <Icon path={SHARE} />
      {t("invitations.share")}
    </Button>
  );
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
