import { Link } from "@quiniela/ui";
import type { ReactNode } from "react";
import { playerPath } from "./paths";
import styles from "./player-link.module.css";

/** A name in the table, as a link to that player's page that fills its cell. */
export function playerLink(id: string, name: ReactNode): ReactNode {
  return (
    <Link className={styles.link} href={playerPath(id)}>
      {name}
    </Link>
  );
}
