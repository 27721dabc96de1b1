import type { Connection } from "@quiniela/client";
import { Callout, useTranslator } from "@quiniela/ui";
import type { ComponentProps, ReactNode } from "react";
import { RegisterForm } from "./register-form";
import { TextsProvider, useT } from "./texts";
import { useEntrance } from "./use-entrance";

interface RegistrationProps extends ComponentProps<typeof RegisterForm> {
  readonly connection: Pick<Connection, "call">;
  /** The token of the link that the visitor came by. */
  readonly invitation?: string;
}

/** The registration form, unless the pool would turn this visitor away. */
export default function Registration({ connection, invitation, ...form }: RegistrationProps): ReactNode {
  const entrance = useEntrance(connection, invitation);
  const isTurnedAway = entrance.status === "ready" && !entrance.value.canRegister;
  return (
    <TextsProvider language={useTranslator().language}>
      {isTurnedAway ? <TurnedAway hasLink={Boolean(invitation)} /> : <RegisterForm {...form} />}
    </TextsProvider>
  );
}

function TurnedAway({ hasLink }: { readonly hasLink: boolean }): ReactNode {
  const t = useT();
  return (
    <Callout tone="error">{t(hasLink ? "error.invitation_invalid" : "error.invitation_required")}</Callout>
  );
}
