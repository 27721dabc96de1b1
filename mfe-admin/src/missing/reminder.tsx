import { type Jornada, REMOTE_PATHS } from "@quiniela/domain";
import { CopyField, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";

/** More names than this would not be read in a chat. */
const MOST_NAMED = 25;

interface ReminderProps {
  readonly jornada: Jornada;
  readonly names: readonly string[];
}

export function Reminder({ jornada, names }: ReminderProps): ReactNode {
  const t = useT();
  const { list, longDate } = useFormats();
  const lines = [
    t("missing.closes", { jornada: jornada.name, date: longDate(jornada.date) }),
    names.length > MOST_NAMED
      ? t("missing.many", { players: names.length })
      : t("missing.names", { names: list(names) }),
    location.origin + REMOTE_PATHS.jornadas,
  ];
  return <CopyField label={t("missing.reminder")} text={lines.join("\n")} />;
}
