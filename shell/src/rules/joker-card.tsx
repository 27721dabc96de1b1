import { Card } from "@quiniela/ui";
import type { ReactNode } from "react";
import styles from "./rules-page.module.css";
import { useT } from "./texts";

export function JokerCard(): ReactNode {
  const t = useT();
  return (
    <Card>
      <h2>{t("rules.joker")}</h2>
      <p>{t("rules.jokerDoubles")}</p>
      <ul className={styles.list}>
        <li>{t("rules.jokerMoves")}</li>
        <li>{t("rules.jokerVoid")}</li>
      </ul>
    </Card>
  );
}
