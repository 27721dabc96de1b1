import { useHost, useSeason } from "@quiniela/host";
import { IconButton, icons } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useSeasonInAddress } from "../seasons/use-season-in-address";
import { useT } from "../texts";
import styles from "./frame.module.css";

const SEEN = "quiniela.rulesSeen";
const NEWS_FOR_MS = 30 * 24 * 3_600_000;

/** Says that the current season's ruleset has changed, until it is dismissed on this device or is old news. */
export function RulesAnnouncement(): ReactNode {
  const t = useT();
  const { pool } = useHost();
  const { rulesChangedAt } = useSeason();
  const { past } = useSeasonInAddress();
  const [seen, setSeen] = useState(() => localStorage.getItem(SEEN));
  const isNews = pool.now() - Date.parse(rulesChangedAt) < NEWS_FOR_MS;
  if (!isNews || past || seen === rulesChangedAt) return null;

  function dismiss(): void {
    setSeen(rulesChangedAt);
    localStorage.setItem(SEEN, rulesChangedAt);
  }

  return (
    <div className={styles.announcement}>
      <p>
        {t("frame.rulesChanged")}{" "}
        <Link href="/reglas" onClick={dismiss}>
          {t("frame.seeRules")}
        </Link>
      </p>
      <IconButton variant="quiet" icon={icons.close} label={t("common.close")} onClick={dismiss} />
    </div>
  );
}
