import { picturePath } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import { useHost, useSession } from "@quiniela/host";
import type { CallOptions } from "@quiniela/remote-contract";
import { Button, Card, CropDialog, ErrorCallout, Note, useAction, usePhoto } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import styles from "./picture.module.css";

/** Of the square that is sent, in pixels. It is sharp on a podium, and far from the server's limits. */
const SIDE = 160;
const QUALITY = 0.85;

/** A phone's largest photos are under this. Reading one takes several times its size in memory. */
const MOST_BYTES = 50 * 1024 * 1024;

export function PictureCard(): ReactNode {
  const t = useT();
  const { server, pool, notify } = useHost();
  const account = useSession();
  const action = useAction((perform: () => Promise<void>) => perform());
  const { input, choose, photo, discard } = usePhoto(MOST_BYTES, action.run);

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
        <Button isBusy={action.isPending} onClick={choose}>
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
      {input}
      {photo && (
        <CropDialog
          title={t("picture.crop")}
          confirmLabel={t("picture.save")}
          failure={t("picture.failed")}
          photo={photo}
          shape="disc"
          onSave={(draw) =>
            send(
              { method: "POST", body: { url: draw(SIDE).toDataURL("image/jpeg", QUALITY) } },
              t("picture.saved"),
            )
          }
          onClose={discard}
        />
      )}
    </Card>
  );
}
