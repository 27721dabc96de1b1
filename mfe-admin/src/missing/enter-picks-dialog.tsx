import type { PickChanges, PoolPlayer } from "@quiniela/domain";
import { useMatchName } from "@quiniela/game-ui";
import { useHost, useSeason } from "@quiniela/host";
import {
  Button,
  Callout,
  ConfirmDialog,
  ErrorCallout,
  Form,
  FormActions,
  useAction,
  useFormats,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { correctPicks, enterPicks } from "../commands/missing-picks";
import type { JornadaDialogProps } from "../jornada-dialog-props";
import { ResultRows } from "../results/result-rows";
import { readResults, type TypedResults } from "../results/typed-results";
import { useT } from "../texts";
import { TypingDialog } from "../typing/typing-dialog";
import { type ChosenOutcomes, OutcomeRows } from "./outcome-rows";

interface EnterPicksDialogProps extends JornadaDialogProps {
  readonly player: PoolPlayer;
  /** Whether it fills gaps, or replaces what this admin entered. */
  readonly kind: "enterPicks" | "correctPicks";
  /** The matches that it may do that to. */
  readonly matchIds: readonly string[];
  /** Called after a save, stored or refused: either way, what the player lacks may have changed. */
  readonly onAttempt: () => void;
}

export function EnterPicksDialog({
  jornada,
  player,
  kind,
  matchIds,
  onAttempt,
  onClose,
}: EnterPicksDialogProps): ReactNode {
  const t = useT();
  const host = useHost();
  const { list } = useFormats();
  const matchName = useMatchName();
  const { pick } = useSeason();
  const [chosen, setChosen] = useState<ChosenOutcomes>({});
  const [typed, setTyped] = useState<TypedResults>({});
  const [isRemoving, setRemoving] = useState(false);
  const [isChecked, setChecked] = useState(false);
  const matches = jornada.matches.filter(({ id, result }) => matchIds.includes(id) && !result);
  const { changes: scores, halfFilled } = readResults(matches, typed);
  const outcomes = matches.flatMap(({ id }) => (chosen[id] ? [[id, { outcome: chosen[id] }] as const] : []));
  const changes: PickChanges = pick === "outcome" ? Object.fromEntries(outcomes) : scores;
  const gone = jornada.matches.filter(
    (match) => (typed[match.id] ?? chosen[match.id]) && !matches.includes(match),
  );
  const flagged = isChecked ? halfFilled : [];

  const saving = useAction(async () => {
    setChecked(true);
    if (halfFilled.length > 0) return;
    const count = Object.keys(changes).length;
    if (count > 0) {
      await (kind === "enterPicks" ? enterPicks : correctPicks)(host, jornada.id, player.id, changes).finally(
        onAttempt,
      );
      host.notify({ tone: "success", text: t("enterPicks.done", { count, name: player.fullName }) });
    }
    onClose();
  });

  async function removeAll(): Promise<void> {
    const removed = Object.fromEntries(matches.map(({ id }) => [id, null]));
    await correctPicks(host, jornada.id, player.id, removed).finally(onAttempt);
    host.notify({
      tone: "success",
      text: t("correctPicks.removed", { count: matches.length, name: player.fullName }),
    });
    onClose();
  }

  return (
    <TypingDialog
      hasTyping={Object.keys(typed).length + outcomes.length > 0}
      title={t("enterPicks.title", { name: player.fullName })}
      onClose={onClose}
    >
      <Form onSubmit={saving.run}>
        <Callout>{t(`${kind}.effect`)}</Callout>
        {pick === "outcome" ? (
          <OutcomeRows matches={matches} chosen={chosen} onChange={setChosen} />
        ) : (
          <ResultRows arePicks matches={matches} typed={typed} flagged={flagged} onChange={setTyped} />
        )}
        {gone.length > 0 && !saving.isPending && (
          <Callout tone="error">{t("enterPicks.gone", { matches: list(gone.map(matchName)) })}</Callout>
        )}
        {flagged.length > 0 && (
          <Callout tone="error">
            {t("enterPicks.halfFilled", { matches: list(flagged.map(matchName)) })}
          </Callout>
        )}
        {kind === "correctPicks" && matches.length > 0 && (
          <Button variant="quiet" onClick={() => setRemoving(true)}>
            {t("correctPicks.remove")}
          </Button>
        )}
        <ErrorCallout what={t("enterPicks.failed")} error={saving.error} />
        <FormActions>
          <Button onClick={onClose}>{t("common.cancel")}</Button>
          <Button type="submit" variant="primary" isBusy={saving.isPending}>
            {t("enterPicks.submit")}
          </Button>
        </FormActions>
      </Form>
      {isRemoving && (
        <ConfirmDialog
          title={t("correctPicks.removeTitle")}
          confirmLabel={t("correctPicks.remove")}
          failure={t("enterPicks.failed")}
          onConfirm={removeAll}
          onClose={() => setRemoving(false)}
        >
          <p>
            {t("correctPicks.removeEffect", { name: player.fullName, matches: list(matches.map(matchName)) })}
          </p>
        </ConfirmDialog>
      )}
    </TypingDialog>
  );
}
