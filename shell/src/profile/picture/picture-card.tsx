import { picturePath } from "@quiniela/domain";
import { Avatar } from "@quiniela/game-ui";
import { useHost, useSession } from "@quiniela/host";
import type { CallOptions } from "@quiniela/remote-contract";
import { PictureChooser } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

/** Of the square that is sent, in pixels. It is sharp on a podium, and far from the server's limits. */
const SIDE = 160;
const QUALITY = 0.85;

/** A phone's largest photos are under this. Reading one takes several times its size in memory. */
const MOST_BYTES = 50 * 1024 * 1024;

export function PictureCard(): ReactNode {
  const t = useT();
  const { server, pool, notify } = useHost();
  const account = useSession();

  async function send(options: CallOptions, text: string): Promise<void> {
    await server.call(picturePath(account.id), options);
    await pool.refresh();
    notify({ tone: "success", text });
  }

  return (
    <PictureChooser
      heading={<h2>{t("picture.title")}</h2>}
      preview={<Avatar player={account} />}
      hasPicture={Boolean(account.picture)}
      mostBytes={MOST_BYTES}
      shape="disc"
      text={(name) => t(`picture.${name}`)}
      onSave={(draw) =>
        send(
          { method: "POST", body: { url: draw(SIDE).toDataURL("image/jpeg", QUALITY) } },
          t("picture.saved"),
        )
      }
      onRemove={() => send({ method: "DELETE" }, t("picture.removed"))}
    />
  );
}
