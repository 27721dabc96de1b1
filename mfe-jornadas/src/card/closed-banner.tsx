import type { Instant } from "@quiniela/domain";
import { Icon, icons, useFormats, useHost } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./closed-banner.module.css";

export function ClosedBanner({ date }: { readonly date: Instant }): ReactNode {
  const t = useT();
  const { longDate } = useFormats();
  const isClosedEarly = Date.parse(date) > useHost().pool.now();
  return (
    <output className={styles.banner}>
      <Icon path={icons.lock} />
      <strong>{t("closed.title")}</strong>
      {!isClosedEarly && <time dateTime={date}>{longDate(date)}</time>}
    </output>
  );
}
