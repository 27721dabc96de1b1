import type { OpenOutbox } from "@quiniela/client";
import { Slot, useHost, useSession, useStore } from "@quiniela/host";
import { isWithin, type RemotePage } from "@quiniela/site";
import { Callout } from "@quiniela/ui";
import { type ReactNode, useEffect, useRef } from "react";
import { UntoldLosses } from "../losses/untold-losses";
import { AfterSave } from "../push/after-save";
import { useT } from "../texts";
import styles from "./frame.module.css";
import { Header } from "./header";
import { RulesAnnouncement } from "./rules-announcement";
import { useDestinations } from "./use-destinations";
import { useSignOut } from "./use-sign-out";

const remotesHaveUnsent = () => Object.keys(localStorage).some((key) => key.startsWith("quiniela.unsent."));

/** What surrounds every page once someone is signed in. */
export function Frame({
  remotes,
  outbox,
  onSignOut,
  children,
}: {
  readonly remotes: readonly RemotePage[];
  readonly outbox: Pick<OpenOutbox, "hasUnsent" | "markLossesTold">;
  readonly onSignOut: () => void;
  readonly children: ReactNode;
}): ReactNode {
  const t = useT();
  const host = useHost();
  const account = useSession();
  const identity = useStore(host.identity);
  const path = useStore(host.path);
  const connection = useStore(host.pool.connection);
  const lastPointMove = useStore(host.pool.lastPointMove);
  const signOut = useSignOut(() => outbox.hasUnsent() || remotesHaveUnsent(), onSignOut);
  const destinations = useDestinations(remotes);
  const current = destinations.find((candidate) => isWithin(path, candidate.path));
  const page = current?.path;
  const title = current ? `${current.label} · ${identity.name}` : identity.name;

  // As after a full page load, a new view starts at the top, for the eye and for the keyboard.
  // Within a page that is so only if the control that led there has gone.
  const main = useRef<HTMLElement>(null);
  const shown = useRef({ page, path });
  useEffect(() => {
    const isFocusLost = shown.current.path !== path && document.activeElement === document.body;
    if (shown.current.page && (shown.current.page !== page || isFocusLost)) {
      scrollTo(0, 0);
      // Focusing lays the page out, which would double the length of the tap's task.
      const focused = document.activeElement;
      requestAnimationFrame(
        () => document.activeElement === focused && main.current?.focus({ preventScroll: true }),
      );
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
      <Header
        identity={identity}
        account={account}
        destinations={destinations}
        path={path}
        onSignOut={signOut.start}
      />
      {signOut.question}
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        <div aria-live="polite" className={styles.connection}>
          {connection !== "live" && <Callout tone="warning">{t(`frame.${connection}`)}</Callout>}
          <RulesAnnouncement />
          {lastPointMove && <Slot name="pointMoves" />}
        </div>
        <UntoldLosses onTold={outbox.markLossesTold} />
        <AfterSave>{children}</AfterSave>
      </main>
    </div>
  );
}
