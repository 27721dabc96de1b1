import { useHost, useSeason, useStore } from "@quiniela/host";
import { Note, Page, Spoken, Stack, TitleRow } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useScoreboard } from "../live/use-scoreboard";
import { useT } from "../texts";
import styles from "./admin-page.module.css";
import { SectionLinks } from "./section-links";
import { pathOf, SECTIONS } from "./sections";

export function AdminPage(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  useScoreboard();
  const path = useStore(host.path);
  const current = SECTIONS.find((section) => `${path}/`.startsWith(`${pathOf(section)}/`)) ?? SECTIONS[0];
  if (current.isWholePage) return <current.View />;

  return (
    <Page>
      <Stack>
        <TitleRow>
          <h1>{t("page.title")}</h1>
          <Note className={styles.season}>{season.name}</Note>
        </TitleRow>
        <SectionLinks current={current} />
      </Stack>
      <Spoken as="h2">{t(current.label)}</Spoken>
      <current.View />
    </Page>
  );
}
