import { isWithin } from "@quiniela/domain";
import { Callout, ConfirmDialog, useHost, useSession, useStore } from "@quiniela/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { ADMIN_PAGE, TABS } from "../pages";
import { useT } from "../texts";
import styles from "./frame.module.css";
import { Header } from "./header";
import { RulesAnnouncement } from "./rules-announcement";

/** What surrounds every page once someone is signed in. */
export function Frame({
  onSignOut,
  children,
}: {
  readonly onSignOut: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const t = useT();
  const host = useHost();
  const account = useSession();
  const path = useStore(host.path);
  const isConnected = useStore(host.pool.isConnected);
  const [isLeaving, setLeaving] = useState(false);
  const page = [...TABS, ADMIN_PAGE].find((candidate) => isWithin(path, candidate.path));
  const title = page ? `${t(page.label)} · Quiniela` : "Quiniela";

  // As after a full page load, a new view starts at the top, for the eye and for the keyboard.
  // Within a page that is so only if the control that led there has gone.
  const main = useRef<HTMLElement>(null);
  const shown = useRef({ page, path });
  useEffect(() => {
    const isFocusLost = shown.current.path !== path && document.activeElement === document.body;
    if (shown.current.page && (shown.current.page !== page || isFocusLost)) {
      scrollTo(0, 0);
      main.current?.focus({ preventScroll: true });
    }
    shown.current = { page, path };
  }, [page, path]);

  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <div className={styles.frame}>
      <a className={styles.skip} href="#main">
        {t("frame.skip")}
      </a>
      <Header account={account} path={path} onSignOut={isConnected ? onSignOut : () => setLeaving(true)} />
      {isLeaving && (
        <ConfirmDialog
          title={t("frame.signOut")}
          confirmLabel={t("frame.signOut")}
          isDestructive
          onConfirm={async () => onSignOut()}
          onClose={() => setLeaving(false)}
        >
          <p>{t("frame.signOutOffline")}</p>
        </ConfirmDialog>
      )}
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        <div aria-live="polite" className={styles.connection}>
          {!isConnected && <Callout tone="warning">{t("frame.offline")}</Callout>}
          <RulesAnnouncement />
        </div>
        {children}
      </main>
    </div>
  );
}
