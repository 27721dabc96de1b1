import type { PicksPlan } from "@quiniela/importers/picks";
import { Card, SelectField, ShowMore, useJornadaName, useLongList } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./data.module.css";

const AT_A_TIME = 20;

interface MeetingChoicesProps {
  readonly meetings: PicksPlan["meetings"];
  readonly chosen: Readonly<Record<string, string>>;
  readonly onChoose: (chosen: Readonly<Record<string, string>>) => void;
}

/** Which jornada a file means by a pairing that is played more than once. */
export function MeetingChoices({ meetings, chosen, onChoose }: MeetingChoicesProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const list = useLongList(meetings, AT_A_TIME);
  if (meetings.length === 0) return null;
  return (
    <Card>
      <h4>{t("pickImport.meetings")}</h4>
      <div className={styles.choices}>
        {list.visible.map(({ key, jornadas }) => (
          <SelectField
            key={key}
            label={key}
            value={chosen[key] ?? ""}
            options={[
              { value: "", label: "" },
              ...jornadas.map((one) => ({ value: one.id, label: nameOf(one) })),
            ]}
            onChange={(id) => onChoose({ ...chosen, [key]: id })}
          />
        ))}
      </div>
      <ShowMore list={list} />
    </Card>
  );
}
