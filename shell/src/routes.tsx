import type { Connection } from "@quiniela/client";
import { useHost, useSession, useStore } from "@quiniela/host";
import { LINK_PATHS, type RemotePage, SHELL_PATHS } from "@quiniela/site";
import { Empty, icons, onDemand, Page } from "@quiniela/ui";
import type { ReactNode } from "react";
import { Redirect, Route, Switch } from "wouter";
import { HOME } from "./pages";
import { REMOTE_PAGES } from "./remotes/registry";
import { RemoteSlot } from "./remotes/remote-slot";
import { SlotBoundary } from "./remotes/slot-boundary";
import { SeasonScope } from "./seasons/season-scope";
import { useT } from "./texts";

const RulesPage = onDemand(() => import("./rules/rules-page"));
const ProfilePage = onDemand(() => import("./profile/profile-page"));

export function Routes({ connection }: { readonly connection: Connection }): ReactNode {
  const t = useT();
  return (
    <Switch>
      {REMOTE_PAGES.map((remote) => (
        <Route key={remote.key} path={`${remote.path}/*?`}>
          <RemoteView remote={remote} />
        </Route>
      ))}
      <Route path={SHELL_PATHS.rules}>
        <SlotBoundary key="rules" onRetry={() => location.reload()}>
          <RulesPage />
        </SlotBoundary>
      </Route>
      <Route path={SHELL_PATHS.profile}>
        <SlotBoundary key="profile" onRetry={() => location.reload()}>
          <ProfilePage auth={connection} />
        </SlotBoundary>
      </Route>
      <Route path={SHELL_PATHS.setup} />
      <Route path={LINK_PATHS.join}>
        <Redirect to={HOME} replace />
      </Route>
      <Route path="/">
        <Redirect to={HOME} replace />
      </Route>
      <Route>
        <DeadEnd title={t("page.notFound")} text={t("page.notFoundHint")} />
      </Route>
    </Switch>
  );
}

function RemoteView({ remote }: { readonly remote: RemotePage }): ReactNode {
  const t = useT();
  const { isAdmin } = useSession();
  const language = useStore(useHost().language);
  if (remote.adminOnly && !isAdmin)
    return <DeadEnd title={remote.labels[language]} text={t("page.adminsOnly")} />;
  const page = <RemoteSlot key={remote.key} remote={remote.key} name="page" />;
  return remote.pastSeasons ? <SeasonScope>{page}</SeasonScope> : page;
}

function DeadEnd({ title, text }: { readonly title: string; readonly text: string }): ReactNode {
  return (
    <Page>
      <h1>{title}</h1>
      <Empty icon={icons.lock}>{text}</Empty>
    </Page>
  );
}
