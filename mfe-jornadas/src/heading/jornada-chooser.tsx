import { isLive, type Jornada } from "@quiniela/domain";
import { useHost, useJornadas } from "@quiniela/host";
import { Icon, icons, useFormats, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useDeferredValue } from "react";
import type { ToPredict } from "../predict/to-predict";
import { useT } from "../texts";
import styles from "./jornada-heading.module.css";

interface JornadaChooserProps {
  readonly titleId: string;
  readonly shown: Jornada;
  readonly missing: readonly ToPredict[];
  readonly pathOf: (jornadaId: string) => string;
}

/** The jornada's title, which opens the device's own list of them all. */
export function JornadaChooser({ titleId, shown, missing, pathOf }: JornadaChooserProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const { shortDay } = useFormats();
  const { navigate } = useHost();
  // The list is out of sight, so the page is drawn without it first.
  const jornadas = useDeferredValue(useJornadas(), []);

  function stateOf(jornada: Jornada): string {
    const count = missing.find((entry) => entry.jornada.id === jornada.id)?.count;
    if (isLive(jornada)) return t("row.live");
    return count ? t("heading.toPredict", { count }) : shortDay(jornada.date);
  }

  return (
    <div className={styles.chooser}>
      <h2 id={titleId} aria-live="polite">
        {nameOf(shown)}
      </h2>
      <Icon path={icons.chevronDown} size={16} />
      <select
        aria-label={t("heading.choose")}
        value={shown.id}
        onChange={({ target }) => navigate(pathOf(target.value))}
      >
        {jornadas.map((jornada) => (
          <option key={jornada.id} value={jornada.id}>{`${nameOf(jornada)} · ${stateOf(jornada)}`}</option>
        ))}
      </select>
    </div>
  );
}
