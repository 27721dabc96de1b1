import { LIMITS } from "@quiniela/domain";
import { Button, ErrorCallout, Form, TextField, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { formProblem } from "../form-problem";
import { useT } from "./texts";

interface NewPasswordFormProps {
  readonly email: string;
  readonly onSave: (password: string) => Promise<void>;
}

export function NewPasswordForm({ email, onSave }: NewPasswordFormProps): ReactNode {
  const t = useT();
  const [password, setPassword] = useState("");
  const saving = useAction(async () => {
    if (!password) throw formProblem("fields_required", "password");
    await onSave(password);
  });
  const { formRef, errorAt, unplaced } = useFormErrors(saving.error, ["password"]);

  return (
    <Form ref={formRef} onSubmit={saving.run}>
      <TextField
        readOnly
        label={t("field.email")}
        autoComplete="username"
        value={email}
        onChange={() => undefined}
      />
      <TextField
        label={t("password.password")}
        hint={t("field.passwordHint", { length: LIMITS.minPasswordLength })}
        type="password"
        autoComplete="new-password"
        value={password}
        error={errorAt("password")}
        onChange={setPassword}
      />
      <ErrorCallout what={t("password.failed")} error={unplaced} />
      <Button type="submit" variant="primary" isBusy={saving.isPending}>
        {t("newPassword.submit")}
      </Button>
    </Form>
  );
}
