import { useHost } from "@quiniela/host";
import { Button, Card, ConfirmDialog, ErrorCallout, FormActions, saveFile, useAction } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "./texts";

/** Downloads what the pool holds of the member, or deletes it. */
export function AccountCard({ onDelete }: { readonly onDelete: () => Promise<void> }): ReactNode {
  const t = useT();
  const { server } = useHost();
  const [isAsking, setAsking] = useState(false);
  const download = useAction(async () => {
    const text = JSON.stringify(await server.call("/api/quiniela/account/data"), null, 2);
    saveFile(new Blob([text], { type: "application/json" }), `${t("account.file")}.json`);
  });

  return (
    <Card>
      <h2>{t("account.title")}</h2>
      <p>{t("account.explanation")}</p>
      <ErrorCallout error={download.error} />
      <FormActions>
        <Button isBusy={download.isPending} onClick={() => download.run()}>
          {t("account.download")}
        </Button>
        <Button onClick={() => setAsking(true)}>{t("account.delete")}</Button>
      </FormActions>
      {isAsking && (
        <ConfirmDialog
          title={t("account.question")}
          confirmLabel={t("account.confirm")}
          isDestructive
          onConfirm={onDelete}
          onClose={() => setAsking(false)}
        >
          <p>{t("account.goes")}</p>
          <p>{t("account.stays")}</p>
        </ConfirmDialog>
      )}
    </Card>
  );
}
