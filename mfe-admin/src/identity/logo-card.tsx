import { LIMITS } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { LOGO_SIDES, type LogoUrls, logoPath } from "@quiniela/identity";
import { Button, Card, CropDialog, ErrorCallout, Note, useAction, usePhoto } from "@quiniela/ui";
import type { ReactNode } from "react";
import { removeLogo, setLogo } from "../commands/identity";
import { useT } from "../texts";
import styles from "./identity.module.css";

export function LogoCard(): ReactNode {
  const t = useT();
  const host = useHost();
  const { logo } = useStore(host.identity);
  const action = useAction((perform: () => Promise<void>) => perform());
  const { input, choose, photo, discard } = usePhoto(LIMITS.logoBytes, action.run);

  async function save(draw: (side: number) => HTMLCanvasElement): Promise<void> {
    const urls = Object.fromEntries(LOGO_SIDES.map((side) => [side, draw(side).toDataURL("image/png")]));
    await setLogo(host, urls as LogoUrls);
    host.notify({ tone: "success", text: t("logo.saved") });
  }

  async function remove(): Promise<void> {
    await removeLogo(host);
    host.notify({ tone: "success", text: t("logo.removed") });
  }

  return (
    <Card>
      <div className={styles.logo}>
        {logo && <img src={logoPath(logo, 192)} alt="" width={64} height={64} />}
        <div>
          <h3>{t("logo.title")}</h3>
          <Note>{t("logo.hint")}</Note>
        </div>
      </div>
      <div className={styles.actions}>
        <Button isBusy={action.isPending} onClick={choose}>
          {t(logo ? "logo.change" : "logo.choose")}
        </Button>
        {logo && (
          <Button variant="quiet" onClick={() => action.run(remove)}>
            {t("logo.remove")}
          </Button>
        )}
      </div>
      <ErrorCallout what={t("logo.failed")} error={action.error} />
      {input}
      {photo && (
        <CropDialog
          title={t("logo.crop")}
          confirmLabel={t("logo.save")}
          failure={t("logo.failed")}
          photo={photo}
          shape="tile"
          onSave={save}
          onClose={discard}
        />
      )}
    </Card>
  );
}
