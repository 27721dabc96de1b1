import type { LinkHolder } from "@quiniela/api";
import type { Credentials } from "@quiniela/client";
import { fullName, type Language } from "@quiniela/domain";
import { useFetched } from "@quiniela/host";
import { LINK_PATHS } from "@quiniela/site";
import { Button, Callout, failureOf, Loaded } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { NewPasswordForm } from "./new-password-form";
import { OneTap } from "./one-tap";
import { RegisterForm } from "./register-form";
import { SignedInWarning } from "./signed-in-warning";
import { useT } from "./texts";
import { type Entry, type WayIn, wayIn } from "./way-in";

interface AccessLinkProps {
  readonly connection: Entry;
  readonly token: string;
  readonly language: Language;
  readonly signedIn: LinkHolder | undefined;
}

/** Signs in a member who has no password, or sets a new one and then does. */
export function AccessLink({ connection, token, language, signedIn }: AccessLinkProps): ReactNode {
  const t = useT();
  const link = wayIn(connection, "access", { token });
  const checked = useFetched(link.check, token);
  const [isRefused, setRefused] = useState(false);

  async function spend(sent?: object): Promise<void> {
    await link.spend({ ...sent, language }).catch((error: unknown) => {
      setRefused(isInvalid(error));
      throw error;
    });
  }

  if (isRefused || (checked.status === "failed" && isInvalid(checked.error)))
    return <DeadLink signedIn={signedIn} />;
  return (
    <Loaded from={checked}>
      {(holder) => (
        <>
          <h2>{holder.email ? t("newPassword.title") : t("claim.title", { name: holder.firstName })}</h2>
          <SignedInWarning signedIn={signedIn} holder={holder} />
          {holder.email ? (
            <NewPasswordForm email={holder.email} onSave={(password) => spend({ password })} />
          ) : (
            <Claim holder={holder} onSpend={spend} />
          )}
        </>
      )}
    </Loaded>
  );
}

function Claim({
  holder,
  onSpend,
}: {
  readonly holder: LinkHolder;
  readonly onSpend: WayIn["spend"];
}): ReactNode {
  const t = useT();
  const [credentials, setCredentials] = useState<Credentials>();
  const { firstName, lastName } = holder;
  return (
    <>
      <p>{t("claim.welcome", { name: fullName(holder) })}</p>
      {credentials ? (
        <RegisterForm
          knownNames={{ firstName, lastName }}
          credentials={credentials}
          onChange={setCredentials}
          onRegister={onSpend}
        />
      ) : (
        <>
          <OneTap label={t("claim.submit")} onTap={onSpend} />
          <Button variant="quiet" onClick={() => setCredentials({ email: "", password: "" })}>
            {t("claim.withPassword")}
          </Button>
        </>
      )}
    </>
  );
}

/** People come back by the link in their chat long after it was spent, and most are still signed in. */
function DeadLink({ signedIn }: Pick<AccessLinkProps, "signedIn">): ReactNode {
  const t = useT();
  const dead = t("error.access_link_invalid");
  if (signedIn) return <Callout>{`${dead} ${t("links.stillIn", { name: fullName(signedIn) })}`}</Callout>;
  return (
    <>
      <Callout tone="error">{`${dead} ${t("links.askAgain")}`}</Callout>
      <Button onClick={() => navigate(LINK_PATHS.device)}>{t("signIn.withCode")}</Button>
    </>
  );
}

function isInvalid(error: unknown): boolean {
  return failureOf(error).code === "access_link_invalid";
}
