import { LIMITS } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { LOGO_SIDES, type LogoUrls, logoPath } from "@quiniela/identity";
import { PictureChooser } from "@quiniela/ui";
import type { ReactNode } from "react";
import { removeLogo, setLogo } from "../commands/identity";
import { useT } from "../texts";
import styles from "./identity.module.css";

export function LogoCard(): ReactNode {
  const t = useT();
  const host = useHost();
  const { logo } = useStore(host.identity);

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
    <PictureChooser
      heading={<h3>{t("logo.title")}</h3>}
      preview={
        logo && <img className={styles.logo} src={logoPath(logo, 192)} alt="" width={64} height={64} />
      }
      hasPicture={Boolean(logo)}
      mostBytes={LIMITS.logoBytes}
      shape="tile"
      text={(name) => t(`logo.${name}`)}
      onSave={save}
      onRemove={remove}
    />
  );
}
