import { LIMITS } from "@quiniela/domain";
import { Button, ErrorCallout, Form, FormActions, TextField, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { formProblem } from "../form-problem";
import { useT } from "./texts";

const FIELDS = ["oldPassword", "password", "passwordConfirm"] as const;
const BLANK = { oldPassword: "", password: "", passwordConfirm: "" };

interface PasswordFormProps {
  /** Tells a password manager which entry to update. */
  readonly email: string;
  readonly onChange: (current: string, password: string) => Promise<void>;
}

export function PasswordForm({ email, onChange }: PasswordFormProps): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState(BLANK);
  const change = useAction(async () => {
    const blank = FIELDS.find((field) => typed[field] === "");
    if (blank) throw formProblem("fields_required", blank);
    if (typed.password !== typed.passwordConfirm) throw formProblem("passwords_differ", "passwordConfirm");
    await onChange(typed.oldPassword, typed.password);
    setTyped(BLANK);
  });
  const { formRef, errorAt, unplaced } = useFormErrors(change.error, FIELDS);

  return (
    <Form ref={formRef} onSubmit={change.run}>
      <input hidden readOnly autoComplete="username" value={email} />
      {FIELDS.map((field) => (
        <TextField
          key={field}
          label={t(`password.${field}`)}
          hint={
            field === "password" ? t("field.passwordHint", { length: LIMITS.minPasswordLength }) : undefined
          }
          type="password"
          autoComplete={field === "oldPassword" ? "current-password" : "new-password"}
          value={typed[field]}
          error={errorAt(field)}
          onChange={(value) => setTyped({ ...typed, [field]: value })}
        />
      ))}
      <ErrorCallout what={t("password.failed")} error={unplaced} />
      <FormActions>
        <Button type="submit" variant="primary" isBusy={change.isPending}>
          {t("password.submit")}
        </Button>
      </FormActions>
    </Form>
  );
}
