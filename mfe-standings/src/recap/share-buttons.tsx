import { useHost, useSeason } from "@quiniela/host";
import { Button, CopyField, Dialog, ErrorCallout, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { recapPath } from "../paths";
import { drawRecap } from "./draw-recap";
import styles from "./recap.module.css";
import { recapText } from "./recap-text";
import { copyText, sharePicture, shareText } from "./share";
import { useT } from "./texts";
import type { WordedRecap } from "./word-recap";

interface ShareButtonsProps {
  readonly recap: WordedRecap;
  readonly jornadaId: string;
}

export function ShareButtons({ recap, jornadaId }: ShareButtonsProps): ReactNode {
  const t = useT();
  const { identity, notify } = useHost();
  const [isCopyingByHand, setCopyingByHand] = useState(false);
  // A chat keeps the link for longer than the season lasts.
  const text = recapText(recap, `${location.origin}${recapPath(jornadaId)}?season=${useSeason().id}`);

  const asText = useAction(async (send: typeof shareText) => {
    const outcome = await send(text);
    if (outcome === "copied") notify({ tone: "success", text: t("recap.copied") });
    setCopyingByHand(outcome === "stuck");
  });
  const asPicture = useAction(async () => {
    const pool = identity.get();
    const outcome = await sharePicture(await drawRecap(recap, pool), `${pool.name} ${recap.title}`);
    if (outcome === "saved") notify({ tone: "success", text: t("recap.saved") });
  });

  return (
    <>
      <div className={styles.share}>
        <Button isBusy={asText.isPending} onClick={() => asText.run(shareText)}>
          {t("recap.shareText")}
        </Button>
        <Button isBusy={asPicture.isPending} onClick={() => asPicture.run()}>
          {t("recap.sharePicture")}
        </Button>
        {"share" in navigator && (
          <Button variant="quiet" className={styles.copy} onClick={() => asText.run(copyText)}>
            {t("recap.copy")}
          </Button>
        )}
      </div>
      <ErrorCallout error={asPicture.error} />
      {isCopyingByHand && (
        <Dialog title={t("recap.shareText")} onClose={() => setCopyingByHand(false)}>
          <CopyField label={t("recap.copyByHand")} text={text} />
        </Dialog>
      )}
    </>
  );
}
