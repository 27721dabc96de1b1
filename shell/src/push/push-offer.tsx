import { useHost } from "@quiniela/host";
import { Button, Card, FormActions, useAction } from "@quiniela/ui";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { PushFailure } from "./push-failure";
import styles from "./push-offer.module.css";
import { useT } from "./texts";

interface PushOfferProps {
  readonly needsInstall: boolean;
  readonly onSeen: () => void;
  /** Resolves to whether the browser gave its permission. */
  readonly onAccept: () => Promise<boolean>;
  readonly onClose: () => void;
}

export function PushOffer({ needsInstall, onSeen, onAccept, onClose }: PushOfferProps): ReactNode {
  const t = useT();
  const { notify } = useHost();
  const card = useRef<HTMLElement>(null);
  const see = useEffectEvent(onSeen);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ intersectionRatio }) => intersectionRatio > 0.9) && see(),
      { threshold: 0.95 },
    );
    if (card.current) observer.observe(card.current);
    return () => observer.disconnect();
  }, []);

  function close(): void {
    onSeen();
    onClose();
  }

  const accepting = useAction(async () => {
    if (await onAccept()) notify({ tone: "success", text: t("push.done") });
    close();
  });

  return (
    <section ref={card} aria-label={t("push.title")} className={styles.offer}>
      <Card>
        <p>
          <strong>{t("push.offer")}</strong> {t(needsInstall ? "push.install" : "push.offerDetail")}
        </p>
        <PushFailure error={accepting.error} />
        <FormActions>
          <Button variant="quiet" onClick={close}>
            {t(needsInstall ? "common.close" : "push.decline")}
          </Button>
          {!needsInstall && (
            <Button isBusy={accepting.isPending} onClick={() => accepting.run()}>
              {t("push.accept")}
            </Button>
          )}
        </FormActions>
      </Card>
    </section>
  );
}
