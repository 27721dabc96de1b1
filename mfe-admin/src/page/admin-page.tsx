import { useHost, useSeason, useStore } from "@quiniela/host";
import { REMOTE_PATHS } from "@quiniela/site";
import { Link, Note, Page, Spoken, Stack, TitleRow } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useScoreboard } from "../live/use-scoreboard";
import { useT } from "../texts";
import styles from "./admin-page.module.css";
import { SECTIONS, type Section } from "./sections";

function pathOf({ slug }: Section): string {
  return `${REMOTE_PATHS.admin}/${slug}`;
}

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
        <nav className={styles.sections} aria-label={t("page.sections")}>
          {SECTIONS.map((section) => (
            <Link
              key={section.slug}
              href={pathOf(section)}
              aria-current={section === current ? "page" : undefined}
            >
              {t(section.label)}
            </Link>
          ))}
        </nav>
      </Stack>
      <Spoken as="h2">{t(current.label)}</Spoken>
      <current.View />
    </Page>
  );
}
