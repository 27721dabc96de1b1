import { picturePath } from "@quiniela/domain";
import type { CallOptions } from "@quiniela/remote-contract";
import { Avatar, Button, Card, ErrorCallout, Note, useAction, useHost, useSession } from "@quiniela/ui";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useT } from "../texts";
import { readPhoto } from "./crop";
import { CropDialog } from "./crop-dialog";
import styles from "./picture.module.css";

export function PictureCard(): ReactNode {
  const t = useT();
  const { server, pool, notify } = useHost();
  const account = useSession();
  const chooser = useRef<HTMLInputElement>(null);
  const [photo, setPhoto] = useState<ImageBitmap>();
  useEffect(() => () => photo?.close(), [photo]);
  const action = useAction((perform: () => Promise<void>) => perform());

  async function send(options: CallOptions, text: string): Promise<void> {
    await server.call(picturePath(account.id), options);
    await pool.refresh();
    notify({ tone: "success", text });
  }

  return (
    <Card>
      <div className={styles.summary}>
        <Avatar player={account} />
        <div>
          <h2>{t("picture.title")}</h2>
          <Note>{t("picture.hint")}</Note>
        </div>
      </div>
      <div className={styles.actions}>
        <Button isBusy={action.isPending} onClick={() => chooser.current?.click()}>
          {t(account.picture ? "picture.change" : "picture.choose")}
        </Button>
        {account.picture && (
          <Button
            variant="quiet"
            onClick={() => action.run(() => send({ method: "DELETE" }, t("picture.removed")))}
          >
            {t("picture.remove")}
          </Button>
        )}
      </div>
      <ErrorCallout what={t("picture.failed")} error={action.error} />
      <input
        ref={chooser}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Otherwise the same file could not be chosen again.
          target.value = "";
          if (file) action.run(() => readPhoto(file).then(setPhoto));
        }}
      />
      {photo && (
        <CropDialog
          photo={photo}
          onSave={(url) => send({ method: "POST", body: { url } }, t("picture.saved"))}
          onClose={() => setPhoto(undefined)}
        />
      )}
    </Card>
  );
}
