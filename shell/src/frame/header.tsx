import type { Account } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import type { Identity } from "@quiniela/identity";
import { isWithin } from "@quiniela/site";
import { Icon, icons, Menu, useIsWide } from "@quiniela/ui";
import type { ReactNode } from "react";
import { Link, useSearch } from "wouter";
import { Logo } from "../identity/logo";
import { ADMIN_PAGE, linkTo, TABS } from "../pages";
import { useT } from "../texts";
import styles from "./header.module.css";

const DOOR = "M10 4H5v16h5M10 12h10M16 8l4 4-4 4";

interface HeaderProps {
  readonly identity: Identity;
  readonly account: Account;
  readonly path: string;
  readonly onSignOut: () => void;
}

/** On a phone its five tabs sit at the bottom of the screen, and logging out is behind the avatar. */
export function Header({ identity, account, path, onSignOut }: HeaderProps): ReactNode {
  const t = useT();
  const search = useSearch();
  const isWide = useIsWide();
  const link = (page: (typeof TABS)[number] | typeof ADMIN_PAGE, className: string | undefined) => (
    <Link
      key={page.path}
      href={linkTo(page.path, path, search)}
      className={className}
      aria-current={isWithin(path, page.path) ? "page" : undefined}
    >
      <Icon path={page.icon} size={22} />
      <span>{t(page.label)}</span>
    </Link>
  );

  return (
    <header className={styles.header}>
      <div className={styles.row}>
        <Logo logo={identity.logo} size={32} />
        <p className={styles.brand} data-long={identity.name.length > 14}>
          {identity.name}
        </p>
        <nav className={styles.tabs} aria-label={t("nav.label")}>
          {TABS.map((tab) => link(tab, styles.tab))}
        </nav>
        {account.isAdmin && link(ADMIN_PAGE, styles.action)}
        <p className={styles.welcome}>
          <span>{t("frame.welcome", { name: account.nickname ?? account.firstName })}</span>
        </p>
        {isWide ? (
          <>
            <Avatar player={account} />
            <button type="button" className={styles.action} onClick={onSignOut}>
              {t("frame.signOut")}
            </button>
          </>
        ) : (
          <Menu
            variant="quiet"
            className={styles.account}
            aria-label={t("frame.account")}
            opener={<Avatar player={account} />}
          >
            <Link href="/perfil">
              <Icon path={icons.person} />
              {t("nav.profile")}
            </Link>
            <button type="button" onClick={onSignOut}>
              <Icon path={DOOR} />
              {t("frame.signOut")}
            </button>
          </Menu>
        )}
      </div>
    </header>
  );
}
