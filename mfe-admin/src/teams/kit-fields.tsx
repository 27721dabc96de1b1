import type { TeamFacts } from "@quiniela/domain";
import { Checkbox, TextField } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./teams.module.css";

const FIRST_KIT = ["#1652b8", "#ffffff"] as const;

interface KitFieldsProps {
  readonly colours: TeamFacts["colours"];
  readonly onChange: (colours: TeamFacts["colours"]) => void;
}

export function KitFields({ colours, onChange }: KitFieldsProps): ReactNode {
  const t = useT();
  return (
    <>
      <Checkbox
        label={t("teams.hasColours")}
        checked={colours !== undefined}
        onChange={(isChecked) => onChange(isChecked ? FIRST_KIT : undefined)}
      />
      {colours && (
        <div className={styles.kit}>
          <TextField
            type="color"
            label={t("teams.firstColour")}
            value={colours[0]}
            onChange={(first) => onChange([first, colours[1]])}
          />
          <TextField
            type="color"
            label={t("teams.secondColour")}
            value={colours[1]}
            onChange={(second) => onChange([colours[0], second])}
          />
        </div>
      )}
    </>
  );
}
