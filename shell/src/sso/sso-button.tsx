import type { Connection } from "@quiniela/client";
import { Button, Note, useAction, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { leaveForProvider } from "./round-trip";
import { SsoFailure } from "./sso-failure";
import { TextsProvider, useT } from "./texts";

interface SsoButtonProps {
  readonly name: string;
  readonly call: Connection["call"];
  /** The token of the link that the visitor came by. */
  readonly invitation?: string;
}

/** Signs a member in, or a newcomer up. */
export default function SsoButton(props: SsoButtonProps): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <Continue {...props} />
    </TextsProvider>
  );
}

function Continue({ name, call, invitation }: SsoButtonProps): ReactNode {
  const t = useT();
  const { language } = useTranslator();
  const leaving = useAction(() => leaveForProvider(call, { language, invitation }));
  return (
    <>
      <Button variant="primary" isBusy={leaving.isPending} onClick={() => leaving.run()}>
        {t("sso.continue", { name })}
      </Button>
      <SsoFailure error={leaving.error} name={name} />
      <Note>{t("sso.or")}</Note>
    </>
  );
}
