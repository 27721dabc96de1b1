import { type ErrorAt, IconButton, icons, SelectField, TextField } from "@quiniela/ui";
import { type ReactNode, useEffect, useRef } from "react";
import { useT } from "../texts";
import styles from "./match-fields.module.css";
import { TimeField } from "./time-field";
import type { TypedMatch } from "./typed-jornada";

interface MatchFieldsProps {
  readonly match: TypedMatch;
  /** Its place in the jornada, from 1. */
  readonly number: number;
  readonly teamListId: string;
  readonly hasKickoff: boolean;
  readonly isJustAdded: boolean;
  readonly errorAt: ErrorAt;
  readonly onChange: (match: TypedMatch) => void;
  readonly onRemove: () => void;
}

export function MatchFields({
  match,
  number,
  teamListId,
  hasKickoff,
  isJustAdded,
  errorAt,
  onChange,
  onRemove,
}: MatchFieldsProps): ReactNode {
  const t = useT();
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (isJustAdded) group.current?.querySelector("input")?.focus();
  }, [isJustAdded]);

  return (
    <fieldset ref={group} className={styles.match}>
      <legend>{t("form.match", { number })}</legend>
      <div className={styles.fields}>
        {(["teamA", "teamB"] as const).map((side) => (
          <TextField
            key={side}
            label={t(`form.${side}`)}
            list={teamListId}
            autoComplete="off"
            autoCapitalize="words"
            value={match[side]}
            error={errorAt(side, number)}
            onChange={(team) => onChange({ ...match, [side]: team })}
          />
        ))}
        {hasKickoff && (
          <TimeField
            label={t("form.kickoff")}
            value={match.kickoff}
            error={errorAt("kickoff", number)}
            onChange={(kickoff) => onChange({ ...match, kickoff })}
          />
        )}
        {match.id !== undefined && (
          <SelectField
            label={t("form.status")}
            hint={match.status && t(`form.${match.status}Hint`)}
            value={match.status}
            options={[
              { value: "", label: t("form.played") },
              { value: "postponed", label: t("status.postponed") },
              { value: "void", label: t("status.void") },
            ]}
            onChange={(status) => onChange({ ...match, status })}
          />
        )}
      </div>
      <IconButton
        variant="quiet"
        className={styles.swap}
        icon={icons.swap}
        label={t("form.swapMatch", { number })}
        onClick={() => onChange({ ...match, teamA: match.teamB, teamB: match.teamA })}
      />
      <IconButton
        variant="quiet"
        className={styles.remove}
        icon={icons.bin}
        label={t("form.removeMatch", { number })}
        onClick={onRemove}
      />
    </fieldset>
  );
}
