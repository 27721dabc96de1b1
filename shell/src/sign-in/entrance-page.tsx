import type { Connection } from "@quiniela/client";
import { useStore } from "@quiniela/host";
import { LINK_PATHS } from "@quiniela/site";
import { Button, Callout, onDemand } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import type { Shell } from "../create-shell";
import { Entrance } from "../entrance/entrance";
import { LanguageSwitch } from "../entrance/language-switch";
import type { SetupLink } from "../entrance/use-setup-link";
import { providerName } from "../sso/provider-name";
import { useT } from "../texts";
import { SignInForm } from "./sign-in-form";

const Registration = onDemand(() => import("../links/registration"));
const ForgotPassword = onDemand(() => import("../links/forgot-password"), null);
const SsoButton = onDemand(() => import("../sso/sso-button"), null);
const SignedOutNotice = onDemand(() => import("./signed-out/signed-out-notice"), null);

interface EntrancePageProps {
  readonly shell: Pick<Shell, "language" | "toasts"> & {
    readonly connection: Pick<Connection, "call" | "rejectedToken" | "signIn" | "register">;
  };
  readonly setupLink: SetupLink;
}

/** Sign-in, which toggles with registration. What was typed carries over between the two. */
export default function EntrancePage({ shell, setupLink }: EntrancePageProps): ReactNode {
  const t = useT();
  const language = useStore(shell.language);
  const [choice, setChoice] = useState<boolean>();
  const [credentials, setCredentials] = useState({ email: "", password: "" });
  const [hasForgotten, setForgotten] = useState(false);
  const isInvited = location.pathname === LINK_PATHS.join || setupLink === "valid";
  const invitation = isInvited ? location.hash.slice(1) : undefined;
  const rejectedToken = shell.connection.rejectedToken();
  const isRegistering = choice ?? isInvited;

  return (
    <Entrance tagline={t("entrance.tagline")}>
      <h2>{t(isRegistering ? "register.title" : "signIn.title")}</h2>
      {rejectedToken && <SignedOutNotice call={shell.connection.call} token={rejectedToken} />}
      {setupLink === "valid" && <Callout>{t("setup.welcome")}</Callout>}
      {setupLink === "invalid" && <Callout tone="error">{t("error.setup_link_invalid")}</Callout>}
      {/* The first organiser needs a password, so that a broken provider cannot lock the pool. */}
      {providerName && setupLink === "none" && (
        <SsoButton name={providerName} call={shell.connection.call} invitation={invitation} />
      )}
      {isRegistering ? (
        <Registration
          connection={shell.connection}
          invitation={invitation}
          credentials={credentials}
          onChange={setCredentials}
          onRegister={async (member) => {
            await shell.connection.register({ ...member, language, invitation });
            // The organiser gets a welcome of their own, and two would cover the buttons that it points to.
            if (setupLink !== "valid") shell.toasts.notify({ tone: "success", text: t("register.done") });
          }}
        />
      ) : (
        <SignInForm credentials={credentials} onChange={setCredentials} onSignIn={shell.connection.signIn} />
      )}
      {!isRegistering && (
        <>
          <Button onClick={() => navigate(LINK_PATHS.device)}>{t("signIn.withCode")}</Button>
          <Button variant="quiet" onClick={() => setForgotten(true)}>
            {t("signIn.forgot")}
          </Button>
        </>
      )}
      {hasForgotten && (
        <ForgotPassword
          connection={shell.connection}
          email={credentials.email}
          onClose={() => setForgotten(false)}
        />
      )}
      <Button variant="quiet" onClick={() => setChoice(!isRegistering)}>
        {t(isRegistering ? "entrance.toSignIn" : "entrance.toRegister")}
      </Button>
      <LanguageSwitch value={language} onChange={shell.language.set} />
    </Entrance>
  );
}
