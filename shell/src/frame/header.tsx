import type { Account } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import type { Identity } from "@quiniela/identity";
import { isWithin, SHELL_PATHS } from "@quiniela/site";
import { Icon, icons, Menu, useIsWide } from "@quiniela/ui";
import type { ReactNode } from "react";
import { Link, useSearch } from "wouter";
import { Logo } from "../identity/logo";
import { linkTo } from "../pages";
import { useT } from "../texts";
import styles from "./header.module.css";
import type { Destination } from "./use-destinations";

const DOOR = "M10 4H5v16h5M10 12h10M16 8l4 4-4 4";

/** As many as a phone of 320 px has room for. With more, the last is a menu of the rest. */
const MOST_TABS = 6;

interface HeaderProps {
  readonly identity: Identity;
  readonly account: Account;
  readonly destinations: readonly Destination[];
  readonly path: string;
  readonly onSignOut: () => void;
}

/** On a phone its tabs sit at the bottom of the screen, and logging out is behind the avatar. */
export function Header({ identity, account, destinations, path, onSignOut }: HeaderProps): ReactNode {
  const t = useT();
  const search = useSearch();
  const isWide = useIsWide();
  const allowed = destinations.filter(({ adminOnly }) => account.isAdmin || !adminOnly);
  // The organiser's page sits beside the account, so that admins and players have the same first tabs.
  const action = allowed.find(({ adminOnly }) => adminOnly);
  const tabs = allowed.filter((page) => page !== action);
  const rest = tabs.length > MOST_TABS ? tabs.splice(MOST_TABS - 1) : [];
  const link = (page: Destination, className?: string) => (
    <Link
      key={page.path}
      href={linkTo(page.path, path, search)}
      className={className}
      aria-current={isWithin(path, page.path) ? "page" : undefined}
    >
      <Icon path={page.icon} size={22} />
      <span>{page.label}</span>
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
          {tabs.map((tab) => link(tab, styles.tab))}
          {rest.length > 0 && (
            <Menu
              variant="quiet"
              className={styles.tab}
              aria-current={rest.some((page) => isWithin(path, page.path)) || undefined}
              opener={
                <>
                  <Icon path={icons.more} size={22} />
                  <span>{t("nav.more")}</span>
                </>
              }
            >
              {rest.map((page) => link(page))}
            </Menu>
          )}
        </nav>
        {action && link(action, styles.action)}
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
            <Link href={SHELL_PATHS.profile}>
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
