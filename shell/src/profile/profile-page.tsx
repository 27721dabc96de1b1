import type { Connection } from "@quiniela/client";
import { useHost, useSession } from "@quiniela/host";
import { Card, Note, Page, Stack, TitleRow, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { renewPush } from "../push/subscription";
import { CredentialsForm } from "./credentials-form";
import { DeviceCard } from "./device/device-card";
import { PasswordForm } from "./password-form";
import { PictureCard } from "./picture/picture-card";
import { ProfileForm } from "./profile-form";
import { RemindersCard } from "./reminders/reminders-card";
import { loadT, TextsProvider, useT } from "./texts";

interface ProfilePageProps {
  readonly auth: Pick<Connection, "updateProfile" | "changePassword" | "enter">;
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

  return (
    <Page>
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
        <DeviceCard />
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
        <RemindersCard />
      </Stack>
    </Page>
  );
}
