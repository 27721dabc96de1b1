import type { LinkHolder } from "@quiniela/api";
import type { Connection, Credentials } from "@quiniela/client";
import { type Account, fullName, type Language } from "@quiniela/domain";
import { useFetched } from "@quiniela/host";
import { Callout, ErrorCallout, failureOf, Loaded } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { HOME } from "../pages";
import { NewPasswordForm } from "./new-password-form";
import { RegisterForm } from "./register-form";
import { useT } from "./texts";

interface AccessLinkProps {
  readonly connection: Pick<Connection, "call" | "signIn" | "signOut">;
  readonly token: string;
  readonly language: Language;
}

const ROUTE = "/api/quiniela/access";

/** Sets a new password, or lets a member who was created by name claim their place. Either way it signs them in. */
export function AccessLink({ connection, token, language }: AccessLinkProps): ReactNode {
  const t = useT();
  const [credentials, setCredentials] = useState({ email: "", password: "" });
  const holder = useFetched(
    () => connection.call<LinkHolder>(`${ROUTE}/check`, { method: "POST", body: { token } }),
    token,
  );

  async function spend(sent: Pick<Credentials, "password">): Promise<void> {
    const { email } = await connection.call<Account>(ROUTE, {
      method: "POST",
      body: { ...sent, token, language },
    });
    // Whoever was signed in here is someone else, or has just lost their sign-in to the new password.
    connection.signOut();
    // The link is spent, so if this fails what is left to do is the sign-in form.
    await connection.signIn({ email, password: sent.password }).catch(() => undefined);
    navigate(HOME, { replace: true });
  }

  if (holder.status === "failed" && failureOf(holder.error).code === "access_link_invalid") {
    return <ErrorCallout error={holder.error} />;
  }
  return (
    <Loaded from={holder}>
      {({ email, ...names }) =>
        email ? (
          <>
            <h2>{t("newPassword.title")}</h2>
            <NewPasswordForm email={email} onSave={(password) => spend({ password })} />
          </>
        ) : (
          <>
            <h2>{t("register.title")}</h2>
            <Callout>{t("claim.welcome", { name: fullName(names) })}</Callout>
            <RegisterForm
              knownNames={names}
              credentials={credentials}
              onChange={setCredentials}
              onRegister={spend}
            />
          </>
        )
      }
    </Loaded>
  );
}
