import type { Credentials } from "@quiniela/client";
import { assertPasswordFits, LIMITS } from "@quiniela/domain";
import { Button, ErrorCallout, Form, TextField, useAction, useFormErrors } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { formProblem } from "../form-problem";
import { NameFields, type Names } from "../name-fields";
import { useT } from "./texts";

interface RegisterFormProps {
  readonly knownNames?: Names;
  readonly credentials: Credentials;
  readonly onChange: (credentials: Credentials) => void;
  readonly onRegister: (member: Names & Credentials) => Promise<void>;
}

export function RegisterForm({
  knownNames,
  credentials,
  onChange,
  onRegister,
}: RegisterFormProps): ReactNode {
  const t = useT();
  const [names, setNames] = useState<Names>(knownNames ?? { firstName: "", lastName: "" });
  const register = useAction(async () => {
    const isBlank = [names.firstName, names.lastName, credentials.email].some((text) => !text.trim());
    if (isBlank || !credentials.password) throw formProblem("fields_required");
    // The server refuses this too, but before any hook can name the cause.
    assertPasswordFits(credentials.password);
    await onRegister({ ...names, ...credentials });
  });
  const { formRef, errorAt, unplaced } = useFormErrors(register.error, [
    "firstName",
    "lastName",
    "email",
    "password",
  ]);

  return (
    <Form ref={formRef} onSubmit={register.run}>
      <NameFields value={names} errorAt={errorAt} onChange={setNames} />
      <TextField
        label={t("field.email")}
        type="email"
        autoComplete="username"
        value={credentials.email}
        error={errorAt("email")}
        onChange={(email) => onChange({ ...credentials, email })}
      />
      <TextField
        label={t("field.password")}
        hint={t("field.passwordHint", { length: LIMITS.minPasswordLength })}
        type="password"
        autoComplete="new-password"
        value={credentials.password}
        error={errorAt("password")}
        onChange={(password) => onChange({ ...credentials, password })}
      />
      <ErrorCallout what={t("register.failed")} error={unplaced} />
      <Button type="submit" variant="primary" isBusy={register.isPending}>
        {t("register.submit")}
      </Button>
    </Form>
  );
}
