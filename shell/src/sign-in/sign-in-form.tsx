import type { Credentials } from "@quiniela/client";
import { Button, ErrorCallout, Form, failureOf, TextField, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { formProblem } from "../form-problem";
import { useT } from "../texts";

interface SignInFormProps {
  readonly credentials: Credentials;
  readonly onChange: (credentials: Credentials) => void;
  readonly onSignIn: (credentials: Credentials) => Promise<void>;
}

export function SignInForm({ credentials, onChange, onSignIn }: SignInFormProps): ReactNode {
  const t = useT();
  const signIn = useAction(async () => {
    if (!credentials.email.trim() || !credentials.password) throw formProblem("credentials_required");
    await onSignIn(credentials).catch((error: unknown) => {
      const { code } = failureOf(error);
      if (code === "rate_limited") throw formProblem("too_many_passwords");
      throw /^(refused|validation_)/.test(code) ? formProblem("wrong_credentials") : error;
    });
  });

  return (
    <Form onSubmit={signIn.run}>
      <TextField
        label={t("field.email")}
        type="email"
        autoComplete="username"
        value={credentials.email}
        onChange={(email) => onChange({ ...credentials, email })}
      />
      <TextField
        label={t("field.password")}
        type="password"
        autoComplete="current-password"
        value={credentials.password}
        onChange={(password) => onChange({ ...credentials, password })}
      />
      <ErrorCallout error={signIn.error} />
      <Button type="submit" variant="primary" isBusy={signIn.isPending}>
        {t("signIn.submit")}
      </Button>
    </Form>
  );
}
