import { HostContext, useStore } from "@quiniela/host";
import { LINK_PATHS } from "@quiniela/site";
import { Loaded, Loading, onDemand } from "@quiniela/ui";
import type { ReactNode } from "react";
import { usePathname } from "wouter/use-browser-location";
import type { Shell } from "./create-shell";
import { Entrance } from "./entrance/entrance";
import { useSetupLink } from "./entrance/use-setup-link";
import { Frame } from "./frame/frame";
import { ToastList } from "./frame/toast-list";
import { REMOTE_PAGES } from "./remotes/registry";
import { RemotesContext } from "./remotes/remote-slot";
import { Routes } from "./routes";
import { signOut } from "./session/sign-out";
import { ShellBoundary } from "./shell-boundary";
import { TextsProvider } from "./texts";

const EntrancePage = onDemand(() => import("./sign-in/entrance-page"), <Opening />);
const LinkPage = onDemand(() => import("./links/link-page"), null);

export function App({ shell }: { readonly shell: Shell }): ReactNode {
  const language = useStore(shell.language);
  return (
    <ShellBoundary language={language}>
      <TextsProvider language={language}>
        <Screen shell={shell} />
        <ToastList toasts={shell.toasts} />
      </TextsProvider>
    </ShellBoundary>
  );
}

function Opening(): ReactNode {
  return (
    <main className="opening">
      <Loading />
    </main>
  );
}

function Screen({ shell }: { readonly shell: Shell }): ReactNode {
  const { connection, remotes } = shell;
  const host = useStore(shell.host);
  const setupLink = useSetupLink(shell, host?.status === "ready" ? host.value : undefined);
  const path = usePathname();

  if (path !== LINK_PATHS.join && Object.values<string>(LINK_PATHS).includes(path)) {
    return <LinkPage shell={shell} path={path} />;
  }
  if (!host) return <EntrancePage shell={shell} setupLink={setupLink} />;
  if (host.status === "loading") return <Opening />;
  if (host.status === "failed") {
    return (
      <Entrance>
        <Loaded from={host}>{() => null}</Loaded>
      </Entrance>
    );
  }
  return (
    <HostContext value={host.value}>
      <RemotesContext value={remotes}>
        <Frame remotes={REMOTE_PAGES} outbox={host.value.outbox} onSignOut={() => signOut(connection)}>
          <Routes connection={connection} />
        </Frame>
      </RemotesContext>
    </HostContext>
  );
}
