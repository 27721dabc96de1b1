import { Icon, icons, Link, Menu, useIsWide } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./section-links.module.css";
import { pathOf, SECTIONS, type Section } from "./sections";

const IN_SIGHT_ON_A_PHONE = 3;

/** On a phone, one row: the sections of every week, and a sheet of the rest that opens within a thumb's reach. */
export function SectionLinks({ current }: { readonly current: Section }): ReactNode {
  const t = useT();
  const inSight = useIsWide() ? SECTIONS.length : IN_SIGHT_ON_A_PHONE;
  const others = SECTIONS.slice(inSight);
  const isAmongOthers = others.includes(current);
  const link = (section: Section) => (
    <Link key={section.slug} href={pathOf(section)} aria-current={section === current ? "page" : undefined}>
      {t(section.label)}
    </Link>
  );

  return (
    <nav className={styles.sections} aria-label={t("page.sections")}>
      {SECTIONS.slice(0, inSight).map(link)}
      {others.length > 0 && (
        <Menu
          variant="quiet"
          aria-current={isAmongOthers || undefined}
          aria-label={isAmongOthers ? `${t("page.more")}: ${t(current.label)}` : undefined}
          opener={
            <>
              {t(isAmongOthers ? current.label : "page.more")}
              <Icon path={icons.chevronDown} size={12} />
            </>
          }
        >
          {others.map(link)}
        </Menu>
      )}
    </nav>
  );
}
