import { LIMITS } from "@quiniela/domain";
import type { Alias, Plan } from "@quiniela/importers/portable";
import { Card, Note, Stack, TextField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import styles from "./import.module.css";

interface ShortNamesProps {
  readonly plan: Pick<Plan, "teams" | "takenNames">;
  readonly shortNames?: readonly Alias[];
  readonly onChange: (shortNames: readonly Alias[]) => void;
}

/** An optional field for each team, folded away until it is wanted. */
export function ShortNames({ plan, shortNames = [], onChange }: ShortNamesProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState(() => new Map(shortNames.map(({ spelling, name }) => [spelling, name])));

  function type(team: string, text: string): void {
    const next = new Map(typed).set(team, text);
    setTyped(next);
    onChange(
      [...next].map(([spelling, name]) => ({ spelling, name: name.trim() })).filter(({ name }) => name),
    );
  }

  return (
    <Card>
      <details className={styles.more}>
        <summary>{t("shortNames.title")}</summary>
        <Stack>
          <Note>{t("shortNames.why")}</Note>
          <div className={styles.fields}>
            {[...plan.teams]
              .sort((a, b) => a.localeCompare(b))
              .map((team) => (
                <TextField
                  key={team}
                  label={team}
                  autoComplete="off"
                  maxLength={LIMITS.nameLength}
                  value={typed.get(team) ?? ""}
                  error={
                    plan.takenNames.some(({ spelling }) => spelling === team)
                      ? t("shortNames.taken")
                      : undefined
                  }
                  onChange={(text) => type(team, text)}
                />
              ))}
          </div>
        </Stack>
      </details>
    </Card>
  );
}
