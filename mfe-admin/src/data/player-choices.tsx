import type { PoolPlayer } from "@quiniela/domain";
import type { PlannedPlayer } from "@quiniela/importers/picks";
import { Card, Note, SelectField, ShowMore, useLongList } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import styles from "./data.module.css";

const AT_A_TIME = 20;

interface PlayerChoicesProps {
  readonly planned: readonly PlannedPlayer[];
  readonly players: readonly PoolPlayer[];
  readonly onChoose: (name: string, meaning: string) => void;
}

/** Whom each name in a file means. Those in doubt come first, then the new ones. */
export function PlayerChoices({ planned, players, onChoose }: PlayerChoicesProps): ReactNode {
  const t = useT();
  // The order is fixed at the start, so that a field does not move away as it is answered.
  const [order] = useState(() => [...planned].sort((a, b) => urgencyOf(b) - urgencyOf(a)));
  const list = useLongList(
    order.flatMap(({ index }) => planned[index] ?? []),
    AT_A_TIME,
  );
  const newMember = { value: "new", label: t("pickImport.newMember") };
  const options = [
    { value: "skip", label: t("pickImport.skip") },
    ...players
      .map(({ id, fullName }) => ({ value: id, label: fullName }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  ];
  const count = planned.filter(({ meaning }) => meaning === "new").length;

  return (
    <Card>
      <h4>{t("pickImport.players")}</h4>
      {count > 0 && <Note>{t("pickImport.newMembers", { count })}</Note>}
      <div className={styles.choices}>
        {list.visible.map(({ index, name, meaning, isViewer, picks }) => (
          <SelectField
            key={index}
            label={name}
            hint={isViewer ? t("pickImport.viewer") : t("pickImport.count", { count: picks })}
            error={meaning ? undefined : t("pickImport.whichPlayer")}
            value={meaning}
            options={[
              ...(meaning ? [] : [{ value: "", label: "" }]),
              ...(isViewer ? [] : [newMember]),
              ...options,
            ]}
            onChange={(chosen) => onChoose(name, chosen)}
          />
        ))}
      </div>
      <ShowMore list={list} />
    </Card>
  );
}

function urgencyOf({ meaning }: PlannedPlayer): number {
  return ["new", ""].indexOf(meaning);
}
