import type { Connection } from "@quiniela/client";
import { Button, Loading, useAction, useTranslator } from "@quiniela/ui";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { HOME } from "../pages";
import { lastTrip, returnFromProvider } from "./round-trip";
import { SsoFailure } from "./sso-failure";
import { TextsProvider, useT } from "./texts";

interface SsoReturnProps {
  readonly name: string;
  readonly connection: Pick<Connection, "enter" | "memberId">;
}

/** Where the provider sends a visitor back. It leads on to the page that they left, or says why not. */
export default function SsoReturn(props: SsoReturnProps): ReactNode {
  return (
    <TextsProvider language={useTranslator().language}>
      <Return {...props} />
    </TextsProvider>
  );
}

function Return({ name, connection }: SsoReturnProps): ReactNode {
  const t = useT();
  const [trip] = useState(lastTrip);
  const goBack = () => navigate(trip?.from ?? HOME, { replace: true });
  const entering = useAction(() => returnFromProvider(connection, trip).then(goBack));
  const enter = useEffectEvent(entering.run);
  useEffect(() => enter(), []);

  if (entering.error === undefined) return <Loading />;
  return (
    <>
      <h2>{t("sso.title")}</h2>
      <SsoFailure error={entering.error} name={name} />
      <Button variant="primary" onClick={goBack}>
        {t("sso.back")}
      </Button>
    </>
  );
}
