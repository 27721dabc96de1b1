import { classNames, Icon, icons, Link } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../scored/texts";
import { usePlace } from "../scored/use-place";
import styles from "./news-card.module.css";
import type { Progress } from "./progress-of";

interface NewsCardProps {
  /** The name of the jornada that I have won. */
  readonly won?: string;
  /** Once it has been worked out. */
  readonly progress?: Progress;
  readonly href: string;
  /** The link leads to a recap, and not to a jornada that is still being played. */
  readonly hasRecap: boolean;
}

export function NewsCard({ won, progress, href, hasRecap }: NewsCardProps): ReactNode {
  const t = useT();
  const place = usePlace();

  function told({ points, rank, places, behind }: Progress): string {
    const move = places === 0 ? "level" : places > 0 ? "up" : "down";
    return [
      `${points > 0 ? "+" : ""}${t("common.points", { count: points })}`,
      t(`news.${move}`, { places: Math.abs(places), place: place(rank) }),
      ...(behind ? [t("news.behind", behind)] : []),
    ].join(" · ");
  }

  return (
    <Link href={href} className={classNames(styles.card, won && styles.won)}>
      <Icon path={won ? icons.trophy : icons.chart} size={26} />
      <span>
        <strong>{won ? t("news.won", { jornada: won }) : t("news.title")}</strong>{" "}
        <small>{progress && told(progress)}</small>
      </span>{" "}
      <span className={styles.more}>
        {t(hasRecap ? "news.recap" : "tabs.matches")}
        <Icon path={icons.chevronRight} size={14} />
      </span>
    </Link>
  );
}
