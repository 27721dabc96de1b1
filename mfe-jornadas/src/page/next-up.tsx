import type { Jornada } from "@quiniela/domain";
import { Icon, icons, useHost, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./next-up.module.css";

/** A short cut past the jornada in play, to an open one that still lacks picks. */
export function NextUp({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const picks = useStore(useHost().pool.picks);
  const count = jornada.matches.filter(({ id, status }) => !picks[id] && status !== "void").length;
  if (count === 0) return null;
  return (
    <a className={styles.link} href={`#${jornada.id}`}>
      {t("page.nextUp", { jornada: jornada.name, count })}
      <Icon path={icons.chevronDown} />
    </a>
  );
}
