import type { Jornada } from "@quiniela/domain";
import { Icon, icons, Link, useFormats, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { jornadaPath } from "../paths";
import type { ToPredict } from "../predict/to-predict";
import { useT } from "../texts";
import styles from "./next-up.module.css";

const DAY = 24 * 3_600_000;

/**
 * The most pressing of the other jornadas that lack picks. It goes above the matches if it locks within a day,
 * or before what is missing here.
 */
export function nextUpOf(
  shown: Jornada,
  missing: readonly ToPredict[],
  now: number,
): (ToPredict & { readonly isPressing: boolean }) | undefined {
  const own = missing.find(({ jornada }) => jornada.id === shown.id);
  const other = missing.find((candidate) => candidate !== own);
  return other && { ...other, isPressing: other.dueAt < Math.max(now + DAY, own?.dueAt ?? 0) };
}

export function NextUp({ jornada, count, dueAt }: ToPredict): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const { longDate } = useFormats();
  return (
    <Link className={styles.link} href={jornadaPath(jornada.id)}>
      <span>
        <strong>{t("page.nextUp", { jornada: nameOf(jornada), count })}</strong>{" "}
        <small>{t("form.deadline", { date: longDate(new Date(dueAt).toISOString()) })}</small>
      </span>
      <Icon path={icons.chevronRight} />
    </Link>
  );
}
