import { type Jornada, teamsIn } from "@quiniela/domain";
import { Card, SelectField, ShowMore, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./data.module.css";

const AT_A_TIME = 40;

interface TeamChoicesProps {
  readonly strangers: readonly string[];
  readonly jornadas: readonly Jornada[];
  readonly chosen: Readonly<Record<string, string>>;
  readonly onChoose: (chosen: Readonly<Record<string, string>>) => void;
}

/** Which of the season's teams a file means by the names that the season lacks. */
export function TeamChoices({ strangers, jornadas, chosen, onChoose }: TeamChoicesProps): ReactNode {
  const t = useT();
  const list = useLongList(strangers, AT_A_TIME);
  if (strangers.length === 0) return null;
  const options = [
    { value: "", label: t("pickImport.noTeam") },
    ...teamsIn(jornadas)
      .sort((a, b) => a.localeCompare(b))
      .map((name) => ({ value: name, label: name })),
  ];

  return (
    <Card>
      <h4>{t("pickImport.teams")}</h4>
      <div className={styles.choices}>
        {list.visible.map((spelling) => (
          <SelectField
            key={spelling}
            label={spelling}
            value={chosen[spelling] ?? ""}
            options={options}
            onChange={(name) => onChoose({ ...chosen, [spelling]: name })}
          />
        ))}
      </div>
      <ShowMore list={list} />
    </Card>
  );
}
