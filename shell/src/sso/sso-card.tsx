import type { SsoStatus } from "@quiniela/api";
import { useHost, useSession } from "@quiniela/host";
import { Button, Card, FormActions, useAction, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import { leaveForProvider } from "./round-trip";
import { SsoFailure } from "./sso-failure";
import { TextsProvider, useT } from "./texts";

interface SsoCardProps {
  readonly name: string;
  readonly status: SsoStatus;
  readonly onUnlinked: () => void;
}

/** Links the member's account to the provider, or unlinks it if they have a password. */
export default function SsoCard(props: SsoCardProps): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <LinkCard {...props} />
    </TextsProvider>
  );
}

function LinkCard({ name, status: { isLinked, hasPassword }, onUnlinked }: SsoCardProps): ReactNode {
  const t = useT();
  const { server } = useHost();
  const { id, language } = useSession();
  const changing = useAction(() =>
    isLinked
      ? server.call("/api/quiniela/sso", { method: "DELETE" }).then(onUnlinked)
      : leaveForProvider(server.call, { language, memberId: id }),
  );

  return (
    <Card>
      <h2>{t("sso.title")}</h2>
      <p aria-live="polite">{t(isLinked ? "sso.linked" : "sso.offer", { name })}</p>
      <SsoFailure error={changing.error} name={name} />
      {(hasPassword || !isLinked) && (
        <FormActions>
          <Button isBusy={changing.isPending} onClick={() => changing.run()}>
            {t(isLinked ? "sso.unlink" : "sso.link", { name })}
          </Button>
        </FormActions>
      )}
    </Card>
  );
}
