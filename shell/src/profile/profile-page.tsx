import type { SsoStatus } from "@quiniela/api";
import type { Connection } from "@quiniela/client";
import { useFetched, useHost, useSession } from "@quiniela/host";
import { Card, Columns, Note, onDemand, Stack, TitleRow, useTranslator } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { renewPush } from "../push/subscription";
import { signOut } from "../session/sign-out";
import { providerName } from "../sso/provider-name";
import { AccountCard } from "./account-card";
import { CredentialsForm } from "./credentials-form";
import { DeviceCard } from "./device/device-card";
import { PasswordForm } from "./password-form";
import { PictureCard } from "./picture/picture-card";
import { ProfileForm } from "./profile-form";
import { RemindersCard } from "./reminders/reminders-card";
import { loadT, TextsProvider, useT } from "./texts";

const SsoCard = onDemand(() => import("../sso/sso-card"), null);

interface ProfilePageProps {
  readonly auth: Pick<Connection, "updateProfile" | "changePassword" | "enter" | "deleteAccount" | "signOut">;
}

export default function ProfilePage(props: ProfilePageProps): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <Profile {...props} />
    </TextsProvider>
  );
}

function Profile({ auth }: ProfilePageProps): ReactNode {
  const t = useT();
  const host = useHost();
  const { pool, notify } = host;
  const account = useSession();
  const [unlinks, setUnlinks] = useState(0);
  const sso = useFetched(
    async () => (providerName ? host.server.call<SsoStatus>("/api/quiniela/sso") : undefined),
    `${account.email} ${unlinks}`,
  );
  const status = sso.status === "ready" ? sso.value : undefined;
  // Single sign-on gives a member an address, and no password to change.
  const hasPasswordCard = !account.email || status?.hasPassword !== false;

  return (
    <Columns isEven>
      <Stack>
        <TitleRow>
          <h1>{t("nav.profile")}</h1>
          <Note style={{ overflowWrap: "anywhere" }}>{account.email}</Note>
        </TitleRow>
        <PictureCard />
        <Card>
          <h2>{t("profile.details")}</h2>
          <ProfileForm
            profile={account}
            onSave={async (profile) => {
              await auth.updateProfile(profile);
              await pool.refresh();
              notify({ tone: "success", text: (await loadT(profile.language))("profile.done") });
            }}
          />
        </Card>
        <RemindersCard />
      </Stack>
      <Stack>
        <DeviceCard />
        {providerName && status && (
          <SsoCard name={providerName} status={status} onUnlinked={() => setUnlinks(unlinks + 1)} />
        )}
        {hasPasswordCard && (
          <Card>
            <h2>{t(account.email ? "password.title" : "credentials.title")}</h2>
            {account.email ? (
              <PasswordForm
                email={account.email}
                onChange={async (current, password) => {
                  await auth.changePassword({ email: account.email, password: current }, password);
                  void renewPush(host);
                  notify({ tone: "success", text: t("password.done") });
                }}
              />
            ) : (
              <CredentialsForm
                onAdd={async (credentials) => {
                  await auth.enter("/api/quiniela/credentials", credentials);
                  await pool.refresh();
                  void renewPush(host);
                  notify({ tone: "success", text: t("credentials.done") });
                }}
              />
            )}
          </Card>
        )}
        <AccountCard
          onDelete={async () => {
            await auth.deleteAccount();
            signOut(auth);
            notify({ tone: "success", text: t("account.deleted") });
          }}
        />
      </Stack>
    </Columns>
  );
}
