import type { SignOutReply } from "@quiniela/api";
import type { Connection } from "@quiniela/client";
import { useFetched } from "@quiniela/host";
import { Callout, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { TextsProvider, useT } from "./texts";

interface SignedOutNoticeProps {
  readonly call: Connection["call"];
  /** The one that the server stopped accepting. */
  readonly token: string;
}

/** Tells someone whom the server has signed out why, or at least that it has. */
export default function SignedOutNotice({ call, token }: SignedOutNoticeProps): ReactNode {
  const { language } = useTranslator();
  const asked = useFetched(
    () => call<SignOutReply>("/api/quiniela/signed-out", { method: "POST", body: { token } }),
    token,
  );
  if (asked.status === "loading") return null;
  return (
    <TextsProvider language={language}>
      <Reason reason={asked.status === "ready" ? asked.value.reason : "expired"} />
    </TextsProvider>
  );
}

function Reason({ reason }: SignOutReply): ReactNode {
  const t = useT();
  return <Callout tone="error">{t(`signedOut.${reason}`)}</Callout>;
}
