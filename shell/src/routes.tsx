import type { Connection } from "@quiniela/client";
import { useSession } from "@quiniela/host";
import { LINK_PATHS, REMOTE_PATHS } from "@quiniela/site";
import { Empty, icons, onDemand, Page } from "@quiniela/ui";
import type { ReactNode } from "react";
import { Redirect, Route, Switch } from "wouter";
import { SETUP_PATH } from "./entrance/use-setup-link";
import { HOME, WITH_HISTORY } from "./pages";
import { RemoteSlot } from "./remotes/remote-slot";
import { SlotBoundary } from "./remotes/slot-boundary";
import { SeasonScope } from "./seasons/season-scope";
import { useT } from "./texts";

const RulesPage = onDemand(() => import("./rules/rules-page"));
const ProfilePage = onDemand(() => import("./profile/profile-page"));

export function Routes({ connection }: { readonly connection: Connection }): ReactNode {
  const t = useT();
  const { isAdmin } = useSession();
  return (
    <Switch>
      <Route path={`${REMOTE_PATHS.jornadas}/*?`}>
        <RemoteSlot key="jornadas" remote="jornadas" name="page" />
      </Route>
      {WITH_HISTORY.map((key) => (
        <Route key={key} path={`${REMOTE_PATHS[key]}/*?`}>
          <SeasonScope>
            <RemoteSlot key={key} remote={key} name="page" />
          </SeasonScope>
        </Route>
      ))}
      <Route path={`${REMOTE_PATHS.admin}/*?`}>
        {isAdmin ? (
          <RemoteSlot remote="admin" name="page" />
        ) : (
          <DeadEnd title={t("nav.admin")} text={t("page.adminsOnly")} />
        )}
      </Route>
      <Route path="/reglas">
        <SlotBoundary key="rules" onRetry={() => location.reload()}>
          <RulesPage />
        </SlotBoundary>
      </Route>
      <Route path="/perfil">
        <SlotBoundary key="profile" onRetry={() => location.reload()}>
          <ProfilePage auth={connection} />
        </SlotBoundary>
      </Route>
      <Route path={SETUP_PATH} />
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

function DeadEnd({ title, text }: { readonly title: string; readonly text: string }): ReactNode {
  return (
    <Page>
      <h1>{title}</h1>
      <Empty icon={icons.lock}>{text}</Empty>
    </Page>
  );
}
