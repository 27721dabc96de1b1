import type { ReactNode } from "react";
import styles from "./team-mark.module.css";
import { useTeam } from "./use-team";

/** A team's disc, `--size-mark` across. It is decoration: the team's name goes beside it. */
export function TeamMark({ team }: { readonly team: string }): ReactNode {
  return <span aria-hidden="true" className={styles.mark} data-code={useTeam(team).code} />;
}
