import type { Jornada } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { REMOTE_PATHS } from "@quiniela/site";
import { CopyField, useFormats, useJornadaName } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import type { NextMissed } from "./next-missed";

/** More names than this would not be read in a chat. */
export const MOST_NAMED = 25;
const MOST_MATCHES = 3;

interface ReminderProps {
  readonly jornada: Jornada;
  readonly next: NextMissed;
  readonly names: readonly string[];
}

export function Reminder({ jornada, next: { at, matches }, names }: ReminderProps): ReactNode {
  const t = useT();
  const { list, longDate } = useFormats();
  const nameOf = useJornadaName();
  const matchName = useMatchName();
  const when = { jornada: nameOf(jornada), date: longDate(at) };
  const closing =
    matches.length > MOST_MATCHES
      ? t("missing.matches", { matches: matches.length })
      : list(matches.map(matchName));
  const lines = [
    jornada.lock === "match"
      ? t("missing.matchesClose", { ...when, count: matches.length, matches: closing })
      : t("missing.closes", when),
    names.length > MOST_NAMED
      ? t("missing.many", { players: names.length })
      : t("missing.names", { names: list(names) }),
    `${location.origin}${REMOTE_PATHS.jornadas}/${jornada.id}`,
  ];
  const text = lines.join("\n");
  return <CopyField label={t("missing.reminder")} text={text} share={{ text }} />;
}
