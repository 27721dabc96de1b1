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
  ShowMore,
  Stack,
  TitleRow,
  useAction,
  useJornadaName,
  useLongList,
} from "@quiniela/ui";
import { type ReactNode, useMemo, useState } from "react";
import { useT } from "../texts";
import styles from "./data.module.css";
import { PlayerChoices } from "./player-choices";
import { TeamChoices } from "./team-choices";

interface PicksPreviewProps extends PicksTarget {
  readonly reading: PicksReading;
  readonly onApply: (request: PicksImport) => Promise<void>;
}

/** What a file of picks would do, and the names that the organiser has to settle. */
export function PicksPreview({
  reading,
  jornadas,
  players,
  pickedIds,
  aliases,
  onApply,
}: PicksPreviewProps): ReactNode {
  const t = useT();
  const nameOf = useJornadaName();
  const [choices, setChoices] = useState<PicksChoices>({});
  const [acceptsLosses, setAcceptsLosses] = useState(false);
  const plan = useMemo(
    () => planPicks(reading, { jornadas, players, pickedIds, aliases }, choices),
    [reading, jornadas, players, pickedIds, aliases, choices],
  );
  const apply = useAction(() => onApply(plan.request));
  const problems = useLongList(plan.problems, 10);
  const count = plan.jornadas.reduce((sum, { picks, isPicked }) => (isPicked ? sum : sum + picks), 0);
  const isSettled =
    plan.players.every(({ meaning }) => meaning) && (plan.problems.length === 0 || acceptsLosses);

  if (jornadas.length === 0) return <Callout tone="error">{t("pickImport.noJornadas")}</Callout>;
  return (
    <Stack className={styles.preview}>
      <PlayerChoices
        planned={plan.players}
        players={players}
        onChoose={(index, meaning) =>
          setChoices({ ...choices, players: { ...choices.players, [index]: meaning } })
        }
      />
      <TeamChoices
        strangers={plan.strangers}
        jornadas={jornadas}
        chosen={choices.teams ?? {}}
        onChoose={(teams) => setChoices({ ...choices, teams })}
      />
      {plan.problems.length > 0 && (
        <Card>
          <Callout tone="warning">{t("pickImport.problems", { count: plan.problems.length })}</Callout>
          {problems.visible.map(({ code, line, text }) => (
            <p key={`${line} ${code} ${text}`}>
              <strong>{t("pickImport.line", { line })}</strong> {t(`pickImport.${code}`, { text })}
            </p>
          ))}
          <ShowMore list={problems} />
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
            disabled={count === 0 || !isSettled}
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
