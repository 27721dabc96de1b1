import { useStore } from "@quiniela/host";
import { LINK_PATHS } from "@quiniela/site";
import { Button, onDemand } from "@quiniela/ui";
import type { ReactNode } from "react";
import { navigate, useLocationProperty } from "wouter/use-browser-location";
import type { Shell } from "../create-shell";
import { Entrance } from "../entrance/entrance";
import { LanguageSwitch } from "../entrance/language-switch";
import { HOME } from "../pages";
import { providerName } from "../sso/provider-name";
import { AccessLink } from "./access-link";
import { DeviceLink } from "./device-link";
import { StopMail } from "./stop-mail";
import { TextsProvider, useT } from "./texts";
import type { Entry } from "./way-in";

const SsoReturn = onDemand(() => import("../sso/sso-return"));

interface LinkPageProps {
  readonly shell: Pick<Shell, "language" | "host"> & { readonly connection: Entry };
  readonly path: string;
}

/** What a link from the organiser, a mail, another device or single sign-on opens, whoever is signed in. */
export default function LinkPage({ shell, path }: LinkPageProps): ReactNode {
  const language = useStore(shell.language);
  const { connection } = shell;
  const host = useStore(shell.host);
  const signedIn = host?.status === "ready" ? host.value.session.get() : undefined;
  const token = useLocationProperty(() => location.hash.slice(1));
  return (
    <TextsProvider language={language}>
      <Entrance>
        {path === LINK_PATHS.stopMail && <StopMail key={token} connection={connection} token={token} />}
        {path === LINK_PATHS.device && (
          <DeviceLink key={token} connection={connection} code={token} signedIn={signedIn} />
        )}
        {path === LINK_PATHS.access && (
          <AccessLink
            key={token}
            connection={connection}
            token={token}
            language={language}
            signedIn={signedIn}
          />
        )}
        {path === LINK_PATHS.sso && providerName ? (
          <SsoReturn name={providerName} connection={connection} />
        ) : (
          <ToPool isSignedIn={signedIn !== undefined} />
        )}
        <LanguageSwitch value={language} onChange={shell.language.set} />
      </Entrance>
    </TextsProvider>
  );
}

function ToPool({ isSignedIn }: { readonly isSignedIn: boolean }): ReactNode {
  const t = useT();
  return (
    <Button variant={isSignedIn ? undefined : "quiet"} onClick={() => navigate(HOME)}>
      {t(isSignedIn ? "links.toPool" : "links.toSignIn")}
    </Button>
  );
}
