import { accentStyle, type Identity, logoPath } from "@quiniela/identity";
import { Badge } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./identity.module.css";

/** The header and a pick as they would look. It only repeats the fields, so a screen reader skips it. */
export function IdentityPreview({ identity }: { readonly identity: Identity }): ReactNode {
  const t = useT();
  const { name, accent, logo } = identity;
  return (
    <div className={styles.preview} style={accentStyle(accent)} aria-hidden="true">
      <div className={styles.header}>
        {logo && <img src={logoPath(logo, 96)} alt="" width={32} height={32} />}
        <span>{name}</span>
      </div>
      <div className={styles.sample}>
        <Badge>{t("identity.preview")}</Badge>
        <b>1</b>
        <span>X</span>
        <span>2</span>
      </div>
    </div>
  );
}
