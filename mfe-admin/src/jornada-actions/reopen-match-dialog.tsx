import {
  isLocked,
  type Jornada,
  liveScore,
  lockTimeOf,
  type Match,
  parseInstant,
  Refusal,
} from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { useHost } from "@quiniela/host";
import { SelectField, useJornadaName } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { reopenMatch } from "../commands/jornadas";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { TimeField } from "../jornada-form/time-field";
import { type TypedTime, timeFromInstant } from "../jornada-form/typed-time";
import { useT } from "../texts";
import { ReopeningDialog } from "./reopening-dialog";

/** The matches that can be reopened one by one. */
export function reopenableIn(jornada: Jornada): Match[] {
  if (jornada.lock !== "match") return [];
  return jornada.matches.filter(
    (match) => isLocked(jornada, match) && !match.result && !liveScore(match) && match.status !== "void",
  );
}

export function ReopenMatchDialog({ jornada, onClose }: JornadaDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const matchName = useMatchName();
  // The choice must not turn to another match when a goal or a lock arrives.
  const [listed] = useState(() => reopenableIn(jornada));
  const [matchId, setMatchId] = useState(listed[0]?.id ?? "");
  const [typed, setTyped] = useState<TypedTime>();
  const match = jornada.matches.find(({ id }) => id === matchId);
  const lockTime = match && lockTimeOf(jornada, match);

  async function reopen(): Promise<void> {
    if (!match) throw new Refusal("unknown_match");
    const kickoff = parseInstant(typed?.instant);
    if (typed && !kickoff) throw new Refusal("invalid_date", { field: "kickoff" });
    await reopenMatch(host, jornada, matchId, kickoff);
    host.notify({ tone: "success", text: t("reopenMatch.done", { match: matchName(match) }) });
  }

  return (
    <ReopeningDialog kind="reopenMatch" jornadaName={nameOf(jornada)} onReopen={reopen} onClose={onClose}>
      {(error) => (
        <>
          <SelectField
            label={t("reopenMatch.match")}
            hint={match?.status && t("reopenMatch.postponed")}
            value={matchId}
            options={listed.map((one) => ({ value: one.id, label: matchName(one) }))}
            onChange={(id) => {
              setMatchId(id);
              setTyped(undefined);
            }}
          />
          {lockTime && (
            <TimeField
              label={t("reopenMatch.kickoff")}
              hint={t("reopenMatch.kickoffHint")}
              value={typed ?? timeFromInstant(lockTime)}
              error={error}
              onChange={setTyped}
            />
          )}
        </>
      )}
    </ReopeningDialog>
  );
}
