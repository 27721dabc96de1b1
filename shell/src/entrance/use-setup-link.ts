import type { Host } from "@quiniela/remote-contract";
import { FIRST_RUN_PATH, SHELL_PATHS } from "@quiniela/site";
import { failureOf, useErrorText } from "@quiniela/ui";
import { useEffect, useEffectEvent, useState } from "react";
import { navigate, usePathname } from "wouter/use-browser-location";
import type { Shell } from "../create-shell";
import { HOME } from "../pages";
import { useT } from "../texts";

export type SetupLink = "none" | "valid" | "invalid";

/**
 * Follows the one-time link that makes the first admin, `/setup#token`. It is checked before anyone
 * registers for it, and spent as soon as someone is signed in.
 */
export function useSetupLink({ connection, toasts }: Shell, host: Host | undefined): SetupLink {
  const t = useT();
  const errorText = useErrorText();
  const token = usePathname() === SHELL_PATHS.setup ? location.hash.slice(1) : undefined;
  const [isRefused, setRefused] = useState(false);

  const spend = useEffectEvent(async ({ server, pool }: Host) => {
    try {
      await server.call("/api/quiniela/setup", { method: "POST", body: { token } });
      await pool.refresh();
      toasts.notify({ tone: "success", text: t("setup.done") });
      navigate(FIRST_RUN_PATH, { replace: true });
    } catch (error) {
      toasts.notify({ tone: "error", text: errorText(error) });
      navigate(HOME, { replace: true });
    }
  });

  useEffect(() => {
    if (token === undefined) return;
    if (host) return void spend(host);
    connection
      .call("/api/quiniela/setup/check", { method: "POST", body: { token } })
      .catch((error: unknown) => setRefused(failureOf(error).code === "setup_link_invalid"));
  }, [connection, host, token]);

  if (token === undefined) return "none";
  return isRefused ? "invalid" : "valid";
}
