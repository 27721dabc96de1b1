import { QRCodeSVG } from "qrcode.react";
import type { ReactNode } from "react";
import styles from "./qr-code.module.css";

/** In modules. It is the blank border that a reader needs. */
const QUIET_ZONE = 4;

/** Black on white in either theme, since some cameras read nothing else. */
export function QrCode({ url, label }: { readonly url: string; readonly label: string }): ReactNode {
  return <QRCodeSVG className={styles.code} value={url} level="M" marginSize={QUIET_ZONE} title={label} />;
}
