import { fullName, type Member, type PoolPlayer } from "@quiniela/domain";
import type { ReactNode } from "react";
import styles from "./avatar.module.css";
import { hueOf, initialsOf } from "./initials-of";
import { Picture } from "./picture";

/** A person's disc, `--size-avatar` across. It is decoration: their name goes beside it. */
export function Avatar({ player }: { readonly player: PoolPlayer | Member }): ReactNode {
  const name = "fullName" in player ? player.fullName : fullName(player);
  return (
    <span
      aria-hidden="true"
      className={styles.avatar}
      data-initials={initialsOf(name)}
      style={{ backgroundColor: `oklch(48% 0.14 ${hueOf(player.id)})` }}
    >
      {player.picture && <Picture key={player.picture} id={player.id} version={player.picture} />}
    </span>
  );
}
