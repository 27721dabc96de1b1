import { useHost, useSeason } from "@quiniela/host";
import { Button, Callout, ErrorCallout, Stack, useAction } from "@quiniela/ui";
import type { ReactNode } from "react";
import { editSeason } from "../commands/seasons";
import { useT } from "../texts";
import styles from "./by-match-offer.module.css";

/** A reason to lock by match, and the button that does it. In a season that already does, it draws nothing. */
export function ByMatchOffer({ reason }: { readonly reason: string }): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const accept = useAction(async () => {
    await editSeason(host, season.id, { lock: "match" });
    host.notify({ tone: "success", text: t("byMatch.done") });
  });
  if (season.lock === "match") return null;

  return (
    <Stack className={styles.offer}>
      <Callout tone="warning">
        {reason} {t("byMatch.remedy")}
      </Callout>
      <ErrorCallout what={t("season.failed")} error={accept.error} />
      <Button isBusy={accept.isPending} onClick={() => accept.run()}>
        {t("byMatch.accept")}
      </Button>
    </Stack>
  );
}
