import type { Credentials } from "@quiniela/client";
import { LIMITS } from "@quiniela/domain";
import { Button, ErrorCallout, Form, FormActions, TextField, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { formProblem } from "../form-problem";
import { useT } from "./texts";

const FIELDS = ["email", "password"] as const;

/** For a member who came in by a link, and so has no old password to give. */
export function CredentialsForm({
  onAdd,
}: {
  readonly onAdd: (credentials: Credentials) => Promise<void>;
}): ReactNode {
  const t = useT();
  const [typed, setTyped] = useState({ email: "", password: "" });
  const adding = useAction(async () => {
    const blank = FIELDS.find((field) => typed[field] === "");
    if (blank) throw formProblem("fields_required", blank);
    await onAdd(typed);
  });
  const { formRef, errorAt, unplaced } = useFormErrors(adding.error, FIELDS);

  return (
    <Form ref={formRef} onSubmit={adding.run}>
      <p>{t("credentials.explanation")}</p>
      {FIELDS.map((field) => (
        <TextField
          key={field}
          label={t(`field.${field}`)}
          hint={
            field === "password" ? t("field.passwordHint", { length: LIMITS.minPasswordLength }) : undefined
          }
          type={field}
          autoComplete={field === "email" ? "username" : "new-password"}
          value={typed[field]}
          error={errorAt(field)}
          onChange={(value) => setTyped({ ...typed, [field]: value })}
        />
      ))}
      <ErrorCallout what={t("profile.failed")} error={unplaced} />
      <FormActions>
        <Button type="submit" variant="primary" isBusy={adding.isPending}>
          {t("credentials.submit")}
        </Button>
      </FormActions>
    </Form>
  );
}
