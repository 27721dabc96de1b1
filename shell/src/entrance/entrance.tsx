import { useStore } from "@quiniela/host";
import { Card } from "@quiniela/ui";
import type { ReactNode } from "react";
import { identity } from "../identity/identity";
import { Logo } from "../identity/logo";
import styles from "./entrance.module.css";

/** The backdrop of everything that comes before the pool. The organiser's welcome takes the place of its `tagline`. */
export function Entrance({
  tagline,
  children,
}: {
  readonly tagline?: string;
  readonly children: ReactNode;
}): ReactNode {
  const { name, logo, welcome } = useStore(identity);
  return (
    <main className={styles.entrance}>
      <Logo logo={logo} size={88} />
      <h1 data-long={name.length > 10}>{name}</h1>
      {tagline && <p>{welcome || tagline}</p>}
      <Card className={styles.card}>{children}</Card>
    </main>
  );
}
