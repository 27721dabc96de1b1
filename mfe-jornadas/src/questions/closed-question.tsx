import { type AnswersReply, groupAnswers, type Question } from "@quiniela/domain";
import { useTeams } from "@quiniela/game-ui";
import { allLoaded, useFetched, useHost, usePlayers, useSession, useStore } from "@quiniela/host";
import { answerScorer } from "@quiniela/scoring-engine";
import { Loaded, Loading, Note, useFormats } from "@quiniela/ui";
import { type ReactNode, useEffect } from "react";
import { WhenNear } from "../rows/when-near";
import { AnswerGroups } from "./answer-groups";
import { QuestionCard } from "./question-card";
import { useT } from "./texts";

/** Long enough for the devices of a large pool not to ask all at once. */
const SPREAD_MS = 3000;

/** Its result, what that earned me, and who answered what. */
export function ClosedQuestion({ question }: { readonly question: Question }): ReactNode {
  const t = useT();
  const { list } = useFormats();
  const teamOf = useTeams();
  const { isViewer } = useSession();
  const own = useStore(useHost().pool.answers)[question.id] ?? [];
  const { result } = question;
  const earned = isViewer ? 0 : answerScorer(question, result)(own);
  return (
    <QuestionCard question={question}>
      <Note>
        {result.length > 0
          ? t("question.result", { choices: list(result.map((choice) => teamOf(choice).name)) })
          : t("question.awaiting")}{" "}
        {earned > 0 && <strong>{t("question.earned", { count: earned })}</strong>}
      </Note>
      {question.isClosed ? (
        <WhenNear>
          <Everyone question={question} />
        </WhenNear>
      ) : (
        <Closing />
      )}
    </QuestionCard>
  );
}

/** No event marks a deadline. A sync has the closing stored, once every answer that came in time is in. */
function Closing(): ReactNode {
  const { refresh } = useHost().pool;
  useEffect(() => {
    const timer = setInterval(() => void refresh(), SPREAD_MS * (0.3 + Math.random()));
    return () => clearInterval(timer);
  }, [refresh]);
  return <Loading />;
}

function Everyone({ question }: { readonly question: Question }): ReactNode {
  const { server } = useHost();
  const { id } = question;
  const answers = useFetched(() => server.call<AnswersReply>(`/api/quiniela/questions/${id}/answers`), id);
  return (
    <Loaded from={allLoaded([answers, usePlayers()])}>
      {([{ byPlayer }, players]) => <AnswerGroups groups={groupAnswers(question, byPlayer, players)} />}
    </Loaded>
  );
}
