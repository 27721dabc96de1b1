import type { PicksImport } from "@quiniela/domain";
import { type PicksChoices, type PicksReading, type PicksTarget, planPicks } from "@quiniela/importers/picks";
import {
  Badge,
  Button,
  Callout,
  Card,
  Checkbox,
  ErrorCallout,
  FormActions,
  Note,
  Stack,
  TitleRow,
  useAction,
  useJornadaName,
} from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { useT } from "../texts";
import styles from "./data.module.css";
import { LineList } from "./line-list";
import { MeetingChoices } from "./meeting-choices";
import { PlayerChoices } from "./player-choices";
import { TeamChoices } from "./team-choices";

interface PicksPreviewProps {
  readonly reading: PicksReading;
  readonly target: PicksTarget;
  readonly choices: PicksChoices;
  /** The text has changed since it was read. */
  readonly isStale: boolean;
  readonly onChoose: (choices: PicksChoices) => void;
  readonly onApply: (request: PicksImport) => Promise<void>;
}

/** What a file of picks would do, and the names that the organiser has to settle. */
export function PicksPreview({
  reading,
  target,
  choices,
  isStale,
  onChoose,
  onApply,
}: PicksPreviewProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const [acceptsLosses, setAcceptsLosses] = useState(false);
  const { jornadas, players } = target;
  const plan = useMemo(() => planPicks(reading, target, choices), [reading, target, choices]);
  // Those who answered again come before a chat's small talk.
  const notices = [...reading.notices].sort((a, b) => a.code.localeCompare(b.code));
  const apply = useAction(() => onApply(plan.request));
  const count = plan.jornadas.reduce((sum, { picks, isPicked }) => (isPicked ? sum : sum + picks), 0);
  const isSettled =
    plan.players.every(({ meaning }) => meaning) && (plan.problems.length === 0 || acceptsLosses);

  if (jornadas.length === 0) return <Callout tone="error">{t("pickImport.noJornadas")}</Callout>;
  return (
    <Stack className={styles.preview}>
      <PlayerChoices
        planned={plan.players}
        players={players}
        onChoose={(name, meaning) =>
          onChoose({ ...choices, players: { ...choices.players, [name]: meaning } })
        }
      />
      <TeamChoices
        strangers={plan.strangers}
        jornadas={jornadas}
        chosen={plan.teams}
        onChoose={(teams) => onChoose({ ...choices, teams })}
      />
      <MeetingChoices
        meetings={plan.meetings}
        chosen={choices.meetings ?? {}}
        onChoose={(meetings) => onChoose({ ...choices, meetings })}
      />
      {notices.length > 0 && (
        <Card>
          <h4>{t("pickImport.notices")}</h4>
          <LineList lines={notices} />
        </Card>
      )}
      {plan.problems.length > 0 && (
        <Card>
          <Callout tone="warning">{t("pickImport.problems", { count: plan.problems.length })}</Callout>
          <LineList lines={plan.problems} />
          <Checkbox
            label={t("pickImport.acceptLosses")}
            checked={acceptsLosses}
            onChange={setAcceptsLosses}
          />
        </Card>
      )}
      <Card>
        <h4>{t("section.jornadas")}</h4>
        {plan.jornadas.map(({ jornada, picks, isPicked }) => (
          <TitleRow key={jornada.id}>
            <span>{nameOf(jornada)}</span>
            <Badge tone={isPicked ? "outcome" : "exact"}>
              {isPicked ? t("pickImport.hasPicks") : t("pickImport.count", { count: picks })}
            </Badge>
          </TitleRow>
        ))}
        <Note>{t(count > 0 ? "pickImport.marked" : "pickImport.nothing")}</Note>
        {count > 0 && !isSettled && <Callout>{t("pickImport.unsettled")}</Callout>}
        <ErrorCallout what={t("pickImport.failed")} error={apply.error} />
        <FormActions>
          <Button
            variant="primary"
            disabled={count === 0 || !isSettled || isStale}
            isBusy={apply.isPending}
            onClick={() => apply.run()}
          >
            {t("pickImport.apply", { count })}
          </Button>
        </FormActions>
      </Card>
    </Stack>
  );
}
