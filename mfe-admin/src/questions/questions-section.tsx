import { type Question, takesAnswers } from "@quiniela/domain";
import { useTeams } from "@quiniela/game-ui";
import { useHost, useJornadas, useNow, useSeason, useStore } from "@quiniela/host";
import { Badge, Button, Card, Icon, icons, Note, Stack, TitleRow, useFormats } from "@quiniela/ui";
import { type ReactNode, useState } from "react";
import { createQuestion } from "../commands/questions";
import rowStyles from "../jornadas/jornada-list.module.css";
import { MissingDialog } from "../missing/missing-dialog";
import { RowList } from "../row-list/row-list";
import { useT } from "../texts";
import { QuestionActions } from "./question-actions";
import { QuestionDialog } from "./question-dialog";
import styles from "./questions.module.css";
import { type Suggestion, suggestionsFor } from "./suggestions";

export default function QuestionsSection(): ReactNode {
  const t = useT();
  const questions = useStore(useHost().pool.questions);
  const now = useNow(5000);
  const [showsMissing, setShowsMissing] = useState(false);
  return (
    <Stack>
      {questions.length > 0 && (
        <>
          <TitleRow>
            <Note>{t("questions.count", { count: questions.length })}</Note>
            {questions.some((question) => takesAnswers(question, now)) && (
              <Button onClick={() => setShowsMissing(true)}>{t("actions.missing")}</Button>
            )}
          </TitleRow>
          <RowList>
            {questions.map((question) => (
              <Row key={question.id} question={question} isOpen={takesAnswers(question, now)} />
            ))}
          </RowList>
        </>
      )}
      <NewQuestion asked={questions.map(({ text }) => text)} />
      {showsMissing && <MissingDialog onClose={() => setShowsMissing(false)} />}
    </Stack>
  );
}

function Row({ question, isOpen }: { readonly question: Question; readonly isOpen: boolean }): ReactNode {
  const t = useT();
  const { list, shortDate } = useFormats();
  const teamOf = useTeams();
  const { text, count, points, date, result } = question;
  const worth = `${count > 1 ? `${count} × ` : ""}${t("common.points", { count: points })}`;
  const detail = isOpen ? shortDate(date) : list(result.map((choice) => teamOf(choice).name));
  return (
    <li className={rowStyles.jornada}>
      <div>
        <h3>{text}</h3>
        <Note>{[worth, detail].filter(Boolean).join(" · ")}</Note>
      </div>
      {isOpen ? (
        <Badge>{t("questions.open")}</Badge>
      ) : (
        <Badge tone={question.decided ? "exact" : "outcome"}>
          {t(question.decided ? "questions.decided" : "questions.awaiting")}
        </Badge>
      )}
      <QuestionActions question={question} isOpen={isOpen} />
    </li>
  );
}

function NewQuestion({ asked }: { readonly asked: readonly string[] }): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const [chosen, setChosen] = useState<Suggestion & { seasonId: string }>();
  const textOf = ({ kind }: Suggestion) => (kind === "other" ? "" : t(`suggestion.${kind}Text`));
  const suggestions = suggestionsFor(season, useJornadas()).filter((one) => !asked.includes(textOf(one)));
  return (
    <Card>
      <h3>{t("questions.add")}</h3>
      <Note>{t("questions.hint")}</Note>
      <div className={styles.suggestions}>
        {suggestions.map((suggestion) => (
          <Button key={suggestion.kind} onClick={() => setChosen({ ...suggestion, seasonId: season.id })}>
            <Icon path={icons.plus} size={16} />
            {t(`suggestion.${suggestion.kind}`)}
          </Button>
        ))}
      </div>
      {chosen && (
        <QuestionDialog
          title={t("question.newTitle")}
          initial={{ ...chosen, text: textOf(chosen) }}
          onSave={async (draft) => {
            await createQuestion(host, chosen.seasonId, draft);
            host.notify({ tone: "success", text: t("question.created") });
          }}
          onClose={() => setChosen(undefined)}
        />
      )}
    </Card>
  );
}
