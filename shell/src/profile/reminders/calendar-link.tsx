import {
  Button,
  ConfirmDialog,
  CopyField,
  ErrorCallout,
  FormActions,
  Note,
  reachableLink,
  useAction,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";

interface CalendarLinkProps {
  readonly url: string | null;
  /** Makes the link, in place of any there is. */
  readonly onRenew: () => Promise<void>;
}

export function CalendarLink({ url, onRenew }: CalendarLinkProps): ReactNode {
  const t = useT();
  const [isRenewing, setRenewing] = useState(false);
  const making = useAction(onRenew);
  const link = url && reachableLink(url);

  return (
    <>
      <p>{t("calendar.explanation")}</p>
      {link && <CopyField label={t("calendar.link")} hint={t("calendar.linkHint")} text={link} />}
      <Note>{t("calendar.caveat")}</Note>
      <ErrorCallout what={t("reminders.failed")} error={making.error} />
      <FormActions>
        {link && <Button onClick={() => setRenewing(true)}>{t("calendar.renew")}</Button>}
        <Button
          variant={link ? "primary" : "secondary"}
          isBusy={making.isPending}
          onClick={() => (link ? location.assign(link.replace(/^https?:/, "webcal:")) : making.run())}
        >
          {t(link ? "calendar.open" : "calendar.make")}
        </Button>
      </FormActions>
      {isRenewing && (
        <ConfirmDialog
          title={t("calendar.renewTitle")}
          confirmLabel={t("calendar.renew")}
          failure={t("reminders.failed")}
          onConfirm={onRenew}
          onClose={() => setRenewing(false)}
        >
          <p>{t("calendar.renewEffect")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
