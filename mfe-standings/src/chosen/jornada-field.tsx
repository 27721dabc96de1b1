import type { Jornada } from "@quiniela/domain";
import { IconButton, icons, SelectField, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./jornada-field.module.css";

interface JornadaFieldProps {
  readonly jornadas: readonly Jornada[];
  readonly id: string;
  readonly onChange: (id: string) => void;
}

/** One jornada: from the list, or a step away. */
export function JornadaField({ jornadas, id, onChange }: JornadaFieldProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const arrow = (step: 1 | -1, icon: string, label: string) => {
    const target = jornadas[jornadas.findIndex((jornada) => jornada.id === id) + step];
    return (
      <IconButton
        isRepeatable
        icon={icon}
        label={label}
        aria-disabled={!target}
        onClick={() => target && onChange(target.id)}
      />
    );
  };
  return (
    <div className={styles.field}>
      <SelectField
        label={t("tables.jornada")}
        value={id}
        options={jornadas.map((jornada) => ({ value: jornada.id, label: nameOf(jornada) }))}
        onChange={onChange}
      />
      {arrow(-1, icons.chevronLeft, t("tables.previous"))}
      {arrow(1, icons.chevronRight, t("tables.next"))}
    </div>
  );
}
