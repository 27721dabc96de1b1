import type { FinishedSeason } from "@quiniela/domain";
import { Button, classNames, Icon, icons } from "@quiniela/ui";
import { type ReactNode, useRef } from "react";
import { useT } from "../texts";
import styles from "./season-switch.module.css";

interface SeasonSwitchProps {
  readonly current: Pick<FinishedSeason, "id" | "name">;
  readonly finished: readonly FinishedSeason[];
  /** The finished season on screen, if any. */
  readonly past?: FinishedSeason;
  readonly onChoose: (seasonId: string) => void;
}

/** A quiet choice of season, which turns into a banner that stays in view while the past is on screen. */
export function SeasonSwitch({ current, finished, past, onChoose }: SeasonSwitchProps): ReactNode {
  const t = useT();
  const select = useRef<HTMLSelectElement>(null);

  function leave(): void {
    select.current?.focus();
    onChoose(current.id);
  }

  return (
    <div className={classNames(styles.bar, past && styles.past)}>
      <output className={styles.status}>
        {past && (
          <>
            <Icon path={icons.lock} />
            {t("seasons.finished")}
          </>
        )}
      </output>
      <select
        ref={select}
        className={styles.select}
        aria-label={t("seasons.label")}
        value={(past ?? current).id}
        onChange={(event) => onChoose(event.target.value)}
      >
        <option value={current.id}>{t("seasons.current", { name: current.name })}</option>
        {finished.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {past && <Button onClick={leave}>{t("seasons.back")}</Button>}
    </div>
  );
}
