import { useHost } from "@quiniela/host";
import { Checkbox, FieldGroup, useSavedTick } from "@quiniela/ui";
import { type ReactNode, useEffect } from "react";
import { PushFailure } from "./push-failure";
import { choosePush, chosenPush, pushSupport, renewPush } from "./subscription";
import { useT } from "./texts";

/** What this device is told, or why it can be told nothing. */
export function PushSettings(): ReactNode {
  const t = useT();
  const host = useHost();
  const chosen = chosenPush(host);
  const missing = useSavedTick(chosen?.wantsMissing ?? false, (wantsMissing) =>
    choosePush(host, { wantsMissing }),
  );
  const results = useSavedTick(chosen?.wantsResults ?? false, (wantsResults) =>
    choosePush(host, { wantsResults }),
  );
  useEffect(() => void renewPush(host), [host]);

  const support = pushSupport();
  if (support === "none") return null;
  if (support !== "ready")
    return (
      <FieldGroup label={t("push.title")} hint={t(`push.${support}`)}>
        {null}
      </FieldGroup>
    );
  return (
    <FieldGroup label={t("push.title")}>
      <Checkbox label={t("push.wantsMissing")} {...missing.box} />
      <Checkbox label={t("push.wantsResults")} {...results.box} />
      <PushFailure error={missing.error ?? results.error} />
    </FieldGroup>
  );
}
