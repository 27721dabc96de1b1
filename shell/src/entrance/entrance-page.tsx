import type { Connection } from "@quiniela/client";
import { Button, Callout, useStore } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import type { Shell } from "../create-shell";
import { useT } from "../texts";
import { Entrance } from "./entrance";
import { LanguageSwitch } from "./language-switch";
import { RegisterForm } from "./register-form";
import { SignInForm } from "./sign-in-form";
import type { SetupLink } from "./use-setup-link";

interface EntrancePageProps {
  readonly shell: Pick<Shell, "language" | "toasts"> & {
    readonly connection: Pick<Connection, "signIn" | "register">;
  };
  readonly setupLink: SetupLink;
}

/** Sign-in, which toggles with registration. What was typed carries over between the two. */
export function EntrancePage({ shell, setupLink }: EntrancePageProps): ReactNode {
  const t = useT();
  const language = useStore(shell.language);
  const [choice, setChoice] = useState<boolean>();
  const [credentials, setCredentials] = useState({ email: "", password: "" });
  const isRegistering = choice ?? setupLink === "valid";

  return (
    <Entrance tagline={t("entrance.tagline")}>
      <h2>{t(isRegistering ? "register.title" : "signIn.title")}</h2>
      {setupLink === "valid" && <Callout>{t("setup.welcome")}</Callout>}
      {setupLink === "invalid" && <Callout tone="error">{t("error.setup_link_invalid")}</Callout>}
      {isRegistering ? (
        <RegisterForm
          credentials={credentials}
          onChange={setCredentials}
          onRegister={async (member) => {
            await shell.connection.register({ ...member, language });
            shell.toasts.notify({ tone: "success", text: t("register.done") });
          }}
        />
      ) : (
        <SignInForm credentials={credentials} onChange={setCredentials} onSignIn={shell.connection.signIn} />
      )}
      <Button variant="quiet" onClick={() => setChoice(!isRegistering)}>
        {t(isRegistering ? "entrance.toSignIn" : "entrance.toRegister")}
      </Button>
      <LanguageSwitch value={language} onChange={shell.language.set} />
    </Entrance>
  );
}
