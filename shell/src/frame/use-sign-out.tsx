import type { SsoStatus } from "@quiniela/api";
import { useHost } from "@quiniela/host";
import { ConfirmDialog } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { providerName } from "../sso/provider-name";
import { useT } from "../texts";

type Warning = `frame.signOut${"Unsent" | "Offline" | "NoPassword"}`;

/** How long logging out waits for the last save before it asks. */
const PATIENCE_MS = 3000;

/** Logging out wipes the device, so it sends what is unsent first, and asks if it cannot or there is no way back. */
export function useSignOut(
  hasUnsent: () => boolean,
  signOut: () => void,
): { readonly start: () => void; readonly question: ReactNode } {
  const t = useT();
  const { outbox, pool, server, session } = useHost();
  const [warnings, setWarnings] = useState<readonly Warning[]>([]);

  const hasSso = () =>
    server.call<SsoStatus>("/api/quiniela/sso").then(
      ({ isLinked }) => isLinked,
      () => false,
    );

  async function start(): Promise<void> {
    const sending = outbox.flush();
    if (hasUnsent())
      await Promise.race([sending, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    const found: Warning[] = [];
    if (hasUnsent()) found.push("frame.signOutUnsent");
    else if (pool.connection.get() === "offline") found.push("frame.signOutOffline");
    if (!session.get().email && !(providerName && (await hasSso()))) found.push("frame.signOutNoPassword");
    if (found.length > 0) setWarnings(found);
    else signOut();
  }

  return {
    start: () => void start(),
    question: warnings.length > 0 && (
      <ConfirmDialog
        title={t("frame.signOut")}
        confirmLabel={t("frame.signOut")}
        isDestructive
        onConfirm={async () => signOut()}
        onClose={() => setWarnings([])}
      >
        {warnings.map((warning) => (
          <p key={warning}>{t(warning)}</p>
        ))}
      </ConfirmDialog>
    ),
  };
}
