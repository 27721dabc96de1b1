import type { Connection } from "@quiniela/client";
import { useStore } from "@quiniela/host";
import { LINK_PATHS } from "@quiniela/site";
import { Button } from "@quiniela/ui";
import type { ReactNode } from "react";
import { navigate, useLocationProperty } from "wouter/use-browser-location";
import type { Shell } from "../create-shell";
import { Entrance } from "../entrance/entrance";
import { LanguageSwitch } from "../entrance/language-switch";
import { HOME } from "../pages";
import { AccessLink } from "./access-link";
import { StopMail } from "./stop-mail";
import { TextsProvider, useT } from "./texts";

interface LinkPageProps {
  readonly shell: Pick<Shell, "language"> & {
    readonly connection: Pick<Connection, "call" | "signIn" | "signOut">;
  };
  readonly path: string;
}

/** What a link from the organiser or from a mail opens, whoever is signed in. */
export default function LinkPage({ shell, path }: LinkPageProps): ReactNode {
  const language = useStore(shell.language);
  const token = useLocationProperty(() => location.hash.slice(1));
  return (
    <TextsProvider language={language}>
      <Entrance>
        {path === LINK_PATHS.stopMail ? (
          <StopMail key={token} connection={shell.connection} token={token} />
        ) : (
          <AccessLink key={token} connection={shell.connection} token={token} language={language} />
        )}
        <ToPool />
        <LanguageSwitch value={language} onChange={shell.language.set} />
      </Entrance>
    </TextsProvider>
  );
}

function ToPool(): ReactNode {
  const t = useT();
  return (
    <Button variant="quiet" onClick={() => navigate(HOME)}>
      {t("links.toPool")}
    </Button>
  );
}
