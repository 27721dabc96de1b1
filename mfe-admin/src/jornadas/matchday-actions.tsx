import type { Jornada } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { REMOTE_PATHS } from "@quiniela/site";
import { Link } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { JornadaActions } from "../jornada-actions/jornada-actions";
import { CreateDialog } from "../jornada-form/create-jornada";
import { useT } from "../texts";

/** A jornada's actions on the players' pages, where its menu is also the way to add another. */
export function MatchdayActions({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const t = useT();
  const host = useHost();
  const [isCreating, setCreating] = useState(false);
  return (
    <>
      <JornadaActions jornada={jornada}>
        <button type="button" onClick={() => setCreating(true)}>
          {t("create.title")}
        </button>
        <Link href={`${REMOTE_PATHS.admin}/import`}>{t("jornadas.import")}</Link>
      </JornadaActions>
      {isCreating && (
        <CreateDialog
          onCreated={(id) => host.navigate(`${REMOTE_PATHS.jornadas}/${id}`)}
          onClose={() => setCreating(false)}
        />
      )}
    </>
  );
}
