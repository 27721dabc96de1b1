import { groupAnswers, type Question } from "@quiniela/domain";
import { useTeams } from "@quiniela/game-ui";
import { allLoaded, useFetched, useHost, usePlayers } from "@quiniela/host";
import { choiceKey } from "@quiniela/scoring-engine";
import {
  Button,
  Callout,
  Checkbox,
  ErrorCallout,
  Form,
  FormActions,
  ShowMore,
  TextField,
  useAction,
  useLongList,
} from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { fetchAnswers, saveQuestionResult } from "../commands/questions";
import { usePointsQuestion } from "../point-moves/use-points-question";
import { useT } from "../texts";
import { LastLoaded } from "../typing/last-loaded";
import { TypingDialog } from "../typing/typing-dialog";
import styles from "./questions.module.css";

const AT_A_TIME = 60;

export interface QuestionActionProps {
  readonly question: Question;
  readonly onClose: () => void;
}

/** The options and the answers given, of which the organiser ticks the right ones. */
export function ResultDialog({ question, onClose }: QuestionActionProps): ReactNode {
  const t = useT();
  const host = useHost();
  const { id, text, options, isClosed } = question;
  const answers = useFetched(() => fetchAnswers(host, id), isClosed);
  const players = usePlayers();
  const [ticked, setTicked] = useState<readonly string[]>();
  const [other, setOther] = useState("");
  const result = [...(ticked ?? question.result), ...(other.trim() ? [other] : [])];
  const isClearing = result.length === 0 && question.result.length > 0;
  const submitLabel = t(isClearing ? "questionResult.clear" : "questionResult.save");
  const points = usePointsQuestion();

  const save = useAction(async () => {
    if (!(await points.confirmPayout(question, { result }, submitLabel))) return;
    await saveQuestionResult(host, id, result);
    if (isClearing || result.length > 0) host.notify({ tone: "success", text: t("questionResult.done") });
    onClose();
  });

  return (
    <TypingDialog title={text} hasTyping={ticked !== undefined || other !== ""} onClose={onClose}>
      <Form onSubmit={save.run}>
        {!isClosed && <Callout tone="warning">{t("questionResult.closes")}</Callout>}
        <LastLoaded from={allLoaded([answers, players])}>
          {([{ byPlayer }, everyone]) => (
            <Candidates
              options={options}
              given={isClosed ? groupAnswers(question, byPlayer, everyone) : []}
              ticked={ticked ?? question.result}
              onChange={setTicked}
            />
          )}
        </LastLoaded>
        {options.length === 0 && (
          <TextField
            label={t("questionResult.other")}
            hint={t(isClosed ? "questionResult.otherHint" : "questionResult.unseenHint")}
            autoComplete="off"
            value={other}
            onChange={setOther}
          />
        )}
        <ErrorCallout what={t("questionResult.failed")} error={save.error} />
        <div className={styles.stuck}>
          <FormActions>
            <Button onClick={onClose}>{t("common.cancel")}</Button>
            <Button type="submit" variant="primary" isBusy={save.isPending}>
              {submitLabel}
            </Button>
          </FormActions>
        </div>
      </Form>
      {points.question}
    </TypingDialog>
  );
}

interface CandidatesProps {
  readonly options: readonly string[];
  readonly given: readonly { readonly choice: string; readonly players: readonly unknown[] }[];
  readonly ticked: readonly string[];
  readonly onChange: (ticked: readonly string[]) => void;
}

/** What was answered comes first, the commonest at the top. */
function Candidates({ options, given, ticked, onChange }: CandidatesProps): ReactNode {
  const t = useT();
  const teamOf = useTeams();
  const givenKeys = new Set(given.map(({ choice }) => choiceKey(choice)));
  const unchosen = options
    .filter((option) => !givenKeys.has(choiceKey(option)))
    .sort((a, b) => teamOf(a).name.localeCompare(teamOf(b).name, undefined, { numeric: true }))
    .map((choice) => ({ choice, players: [] }));
  const list = useLongList([...given, ...unchosen], AT_A_TIME);
  if (list.visible.length === 0) return null;

  return (
    <fieldset className={styles.candidates}>
      <legend>{t(options.length > 0 ? "questionResult.tick" : "questionResult.tickSpellings")}</legend>
      {list.visible.map(({ choice, players }) => (
        <Checkbox
          key={choice}
          checked={ticked.includes(choice)}
          onChange={(isOn) => onChange(isOn ? [...ticked, choice] : ticked.filter((one) => one !== choice))}
          label={
            <>
              <span>{teamOf(choice).name}</span>{" "}
              {players.length > 0 && <small>{t("questionResult.players", { count: players.length })}</small>}
            </>
          }
        />
      ))}
      <ShowMore list={list} />
    </fieldset>
  );
}
