import type { CSSProperties, ReactNode } from "react";
import { useTeam } from "../teams/use-team";
import styles from "./team-name.module.css";

/** A team's short name, in the width that it is given. A word too long for that shrinks, and is never broken. */
export function TeamName({ team }: { readonly team: string }): ReactNode {
  const { shortName } = useTeam(team);
  const letters = Math.max(...shortName.split(/[\s-]/).map(({ length }) => length));
  return (
    <span className={styles.room} style={{ "--letters": letters } as CSSProperties}>
      <span className={styles.name}>{shortName}</span>
    </span>
  );
}
