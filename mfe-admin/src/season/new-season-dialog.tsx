import { isLocked, isUpcoming, type Jornada, parseName, type Season } from "@quiniela/domain";
import { isUnplayed } from "@quiniela/scoring-engine";
import { Callout, ConfirmDialog, TextField } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { useT } from "../texts";
import { nextSeasonName } from "./next-season-name";

interface NewSeasonDialogProps {
  readonly season: Pick<Season, "name">;
  readonly jornadas: readonly Jornada[];
  /** How many questions have no result. */
  readonly undecided: number;
  readonly onStart: (name: string) => Promise<void>;
  readonly onClose: () => void;
}

export function NewSeasonDialog({
  season,
  jornadas,
  undecided,
  onStart,
  onClose,
}: NewSeasonDialogProps): ReactNode {
  const t = useT();
  const [name, setName] = useState(() => nextSeasonName(season.name));
  const open = jornadas.filter(({ isClosed }) => !isClosed).length;
  const unscored = jornadas
    .flatMap((jornada) => jornada.matches.filter((match) => isLocked(jornada, match)))
    .filter(isUnplayed).length;

  return (
    <ConfirmDialog
      title={t("newSeason.question", { season: season.name })}
      confirmLabel={t("newSeason.submit")}
      failure={t("newSeason.failed")}
      isDestructive={jornadas.some(isUpcoming) || undecided > 0}
      onConfirm={async () => onStart(parseName(name, "name"))}
      onClose={onClose}
    >
      <p>{t("newSeason.effects")}</p>
      {open > 0 && <Callout tone="warning">{t("newSeason.open", { count: open })}</Callout>}
      {unscored > 0 && <Callout tone="warning">{t("newSeason.unscored", { count: unscored })}</Callout>}
      {undecided > 0 && <Callout tone="warning">{t("newSeason.undecided", { count: undecided })}</Callout>}
      <TextField label={t("newSeason.name")} autoComplete="off" value={name} onChange={setName} />
    </ConfirmDialog>
  );
}
