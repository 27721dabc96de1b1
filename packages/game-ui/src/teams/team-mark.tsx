import type { ReactNode } from "react";
import styles from "./team-mark.module.css";
import { type Team, useTeam } from "./use-team";

/** A team's disc, `--size-mark` across. It is decoration: the team's name goes beside it. */
export function TeamMark({ team }: { readonly team: string }): ReactNode {
  return <TeamDisc team={useTeam(team)} />;
}

/** A national team's flag, a club's two colours, or else a code on grey. */
export function TeamDisc({ team: { flag, colours, code } }: { readonly team: Team }): ReactNode {
  const kit = colours && `linear-gradient(90deg, ${colours[0]} 50%, ${colours[1]} 50%)`;
  const backgroundImage = flag ? `url("${flag}")` : kit;
  return (
    <span
      aria-hidden="true"
      className={styles.mark}
      data-code={backgroundImage ? undefined : code}
      style={{ backgroundImage }}
    />
  );
}
