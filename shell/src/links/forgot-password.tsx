import type { Connection } from "@quiniela/client";
import { normalizeEmail } from "@quiniela/domain";
import {
  Button,
  Callout,
  Dialog,
  ErrorCallout,
  Form,
  Loaded,
  Note,
  TextField,
  useAction,
  useTranslator,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { formProblem } from "../form-problem";
import { TextsProvider, useT } from "./texts";
import { useEntrance } from "./use-entrance";

interface ForgotPasswordProps {
  readonly connection: Pick<Connection, "call">;
  /** What was typed in the sign-in form. */
  readonly email: string;
  readonly onClose: () => void;
}

export default function ForgotPassword(props: ForgotPasswordProps): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <ForgotPasswordDialog {...props} />
    </TextsProvider>
  );
}

function ForgotPasswordDialog({ connection, email: typed, onClose }: ForgotPasswordProps): ReactNode {
  const t = useT();
  const entrance = useEntrance(connection);
  const [email, setEmail] = useState(typed);
  const [sentTo, setSentTo] = useState<string>();
  const sending = useAction(async () => {
    const body = { email: normalizeEmail(email) };
    if (!body.email) throw formProblem("email_required");
    await connection.call("/api/collections/users/request-password-reset", { method: "POST", body });
    setSentTo(body.email);
  });

  return (
    <Dialog title={t("signIn.forgot")} onClose={onClose}>
      <Loaded from={entrance}>
        {({ hasMail }) =>
          hasMail ? (
            <Form onSubmit={sending.run}>
              <TextField
                label={t("field.email")}
                type="email"
                autoComplete="username"
                value={email}
                onChange={setEmail}
              />
              <ErrorCallout error={sending.error} />
              <Button type="submit" variant="primary" isBusy={sending.isPending}>
                {t("forgot.submit")}
              </Button>
              <div aria-live="polite">
                {sentTo && <Callout>{t("forgot.sent", { email: sentTo })}</Callout>}
              </div>
              <Note>{t("forgot.noEmail")}</Note>
            </Form>
          ) : (
            <p>{t("forgot.askOrganiser")}</p>
          )
        }
      </Loaded>
    </Dialog>
  );
}
