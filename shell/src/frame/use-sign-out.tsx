import { useHost } from "@quiniela/host";
import { ConfirmDialog } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";

/** How long logging out waits for the last save before it asks. */
const PATIENCE_MS = 3000;

/** Logging out wipes the device, so it sends what is unsent first, and asks if it cannot. */
export function useSignOut(
  hasUnsent: () => boolean,
  signOut: () => void,
): { readonly start: () => void; readonly question: ReactNode } {
  const t = useT();
  const { outbox, pool } = useHost();
  const [warning, setWarning] = useState<"frame.signOutOffline" | "frame.signOutUnsent">();

  async function start(): Promise<void> {
    const sending = outbox.flush();
    if (hasUnsent())
      await Promise.race([sending, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    if (hasUnsent()) setWarning("frame.signOutUnsent");
    else if (pool.connection.get() === "offline") setWarning("frame.signOutOffline");
    else signOut();
  }

  return {
    start: () => void start(),
    question: warning && (
      <ConfirmDialog
        title={t("frame.signOut")}
        confirmLabel={t("frame.signOut")}
        isDestructive
        onConfirm={async () => signOut()}
        onClose={() => setWarning(undefined)}
      >
        <p>{t(warning)}</p>
      </ConfirmDialog>
    ),
  };
}
