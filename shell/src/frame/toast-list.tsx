import { useStore } from "@quiniela/host";
import { Button, classNames, IconButton, icons } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./toast-list.module.css";
import type { Toasts } from "./toasts";

/** It is always in the page, since a live region only speaks what is added to it. */
export function ToastList({ toasts }: { readonly toasts: Toasts }): ReactNode {
  const t = useT();
  const shown = useStore(toasts.shown);
  return (
    <section className={styles.list} aria-live="polite" aria-label={t("frame.notices")}>
      {shown.map(({ id, text, tone, action }) => (
        <div key={id} className={classNames(styles.toast, styles[tone])}>
          <p>{text}</p>
          {action && (
            <Button
              variant="quiet"
              className={styles.action}
              onClick={() => {
                toasts.dismiss(id);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          <IconButton
            variant="quiet"
            icon={icons.close}
            label={t("common.close")}
            onClick={() => toasts.dismiss(id)}
          />
        </div>
      ))}
    </section>
  );
}
