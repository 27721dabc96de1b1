import { LIMITS, teamsIn } from "@quiniela/domain";
import { useJornadas } from "@quiniela/host";
import { Button, type ErrorAt, Icon, icons, Note, Stack, TitleRow } from "@quiniela/ui";
import { type ReactNode, useId, useRef, useState } from "react";
import { useT } from "../texts";
import { MatchFields } from "./match-fields";
import { blankMatch, type TypedMatch } from "./typed-jornada";
import type { TypedTime } from "./typed-time";

interface MatchListProps {
  readonly matches: readonly TypedMatch[];
  readonly deadline: TypedTime;
  readonly errorAt: ErrorAt;
  readonly onChange: (matches: readonly TypedMatch[]) => void;
}

export function MatchList({ matches, deadline, errorAt, onChange }: MatchListProps): ReactNode {
  const t = useT();
  const teamListId = useId();
  const addButton = useRef<HTMLButtonElement>(null);
  const [addedKey, setAddedKey] = useState<string>();
  const [hasKickoffs, setHasKickoffs] = useState(false);
  if (!hasKickoffs && matches.some(({ kickoff }) => kickoff.instant)) setHasKickoffs(true);
  const isFull = matches.length >= LIMITS.matchesPerJornada;

  function add(): void {
    const match = blankMatch(matches.at(-1)?.kickoff);
    setAddedKey(match.key);
    onChange([...matches, match]);
  }

  function remove(match: TypedMatch): void {
    addButton.current?.focus({ preventScroll: true });
    onChange(matches.filter((other) => other !== match));
  }

  function addKickoffs(): void {
    addButton.current?.focus({ preventScroll: true });
    setHasKickoffs(true);
    onChange(matches.map((match) => ({ ...match, kickoff: deadline })));
  }

  return (
    <Stack>
      {matches.map((match, index) => (
        <MatchFields
          key={match.key}
          match={match}
          number={index + 1}
          teamListId={teamListId}
          hasKickoff={hasKickoffs}
          isJustAdded={match.key === addedKey}
          errorAt={errorAt}
          onChange={(changed) => onChange(matches.with(index, changed))}
          onRemove={() => remove(match)}
        />
      ))}
      {isFull && <Note>{t("error.too_many_matches", { limit: LIMITS.matchesPerJornada })}</Note>}
      <TitleRow>
        <Button ref={addButton} isRepeatable disabled={isFull} onClick={add}>
          <Icon path={icons.plus} />
          {t("form.addMatch")}
        </Button>
        {!hasKickoffs && (
          <Button variant="quiet" onClick={addKickoffs}>
            {t("form.addKickoffs")}
          </Button>
        )}
      </TitleRow>
      <TeamList id={teamListId} />
    </Stack>
  );
}

/** The teams that the season has seen, offered while a name is typed. */
function TeamList({ id }: { readonly id: string }): ReactNode {
  const teams = teamsIn(useJornadas()).sort(new Intl.Collator().compare);
  return (
    <datalist id={id}>
      {teams.map((team) => (
        <option key={team}>{team}</option>
      ))}
    </datalist>
  );
}
