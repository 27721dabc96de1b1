import type { ReactNode } from "react";
import { Link } from "./link";
import styles from "./tabs.module.css";

interface TabsProps {
  /** What the tabs choose between, for screen readers. */
  readonly label: string;
  readonly tabs: readonly { readonly href: string; readonly label: string }[];
  /** The `href` of the tab on screen. */
  readonly current: string;
}

/** A few views of one thing, side by side. Each has an address, so they are links. */
export function Tabs({ label, tabs, current }: TabsProps): ReactNode {
  return (
    <nav className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.href} href={tab.href} aria-current={tab.href === current ? "page" : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
