import { useHost, useJornadas } from "@quiniela/host";
import { REMOTE_PATHS } from "@quiniela/site";
import { Button, Icon, icons } from "@quiniela/ui";
import type { ReactNode } from "react";
import { CreateJornada } from "../jornada-form/create-jornada";
import { stepPath } from "../step-path";
import { useT } from "../texts";
import styles from "./add-jornadas.module.css";

/** The ways to add jornadas. In an empty season, the list of competitions is the one to take. */
export function AddJornadas(): ReactNode {
  const t = useT();
  const host = useHost();
  const isEmpty = useJornadas().length === 0;
  return (
    <div className={styles.buttons}>
      {isEmpty && (
        <Button variant="primary" onClick={() => host.navigate(stepPath("competition"))}>
          <Icon path={icons.trophy} />
          {t("competition.choose")}
        </Button>
      )}
      <Button onClick={() => host.navigate(`${REMOTE_PATHS.admin}/import`)}>
        <Icon path={icons.page} />
        {t(isEmpty ? "jornadas.importSeason" : "jornadas.import")}
      </Button>
      <CreateJornada />
    </div>
  );
}
