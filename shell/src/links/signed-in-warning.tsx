import type { LinkHolder } from "@quiniela/api";
import { fullName } from "@quiniela/domain";
import { Callout } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "./texts";

interface SignedInWarningProps {
  readonly signedIn: LinkHolder | undefined;
  readonly holder: LinkHolder;
}

/** For a shared device, and for the organiser who opens a link to see that it works. */
export function SignedInWarning({ signedIn, holder }: SignedInWarningProps): ReactNode {
  const t = useT();
  if (!signedIn || (fullName(signedIn) === fullName(holder) && signedIn.email === holder.email)) return null;
  return <Callout tone="warning">{t("links.replaces", { name: fullName(signedIn) })}</Callout>;
}
