import type { Instant } from "@quiniela/domain";
import { Icon, icons, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./closed-banner.module.css";

export function ClosedBanner({ date }: { readonly date: Instant }): ReactNode {
  const t = useT();
  const { longDate } = useFormats();
  return (
    <output className={styles.banner}>
      <Icon path={icons.lock} />
      <strong>{t("closed.title")}</strong>
      <time dateTime={date}>{longDate(date)}</time>
    </output>
  );
}
