import {
  type Answers,
  type AnswersReply,
  type MissingAnswers,
  type Question,
  teamsIn,
} from "@quiniela/domain";
import { STORY_NOW, type StoryPool } from "./story-pool";

const DAY = 24 * 3_600_000;
const SCORERS = ["Èric Pujol", "eric pujol", "Nuno Baía", "Kofi Mensah"];

/** Three bonus questions, in one state. The member has answered the second. */
export function storyQuestions({ jornadas }: StoryPool, state: "open" | "closed" | "decided"): Question[] {
  const teams = teamsIn(jornadas);
  const date = new Date(STORY_NOW + (state === "open" ? 2 * DAY : -DAY)).toISOString();
  const drafts = [
    { id: "champion", text: "Qui guanyarà el torneig?", options: teams, count: 1, points: 10 },
    { id: "finalists", text: "Quins equips jugaran la final?", options: teams, count: 2, points: 5 },
    { id: "scorer", text: "Qui serà el màxim golejador?", options: [], count: 1, points: 8 },
  ];
  return drafts.map((draft) => ({
    ...draft,
    seasonId: "season",
    date,
    result: state === "decided" ? choicesOf(draft, 1) : [],
    decided: state === "decided" ? { at: date, after: 0 } : null,
    isClosed: state !== "open",
    reopened: null,
    revision: 1,
  }));
}

export function storyAnswers(questions: readonly Question[]): Answers {
  return Object.fromEntries(questions.slice(1, 2).map((question) => [question.id, choicesOf(question, 1)]));
}

/** What the server would say of everyone's answers, if that is what `path` asks. */
export function replyOnAnswers(
  path: string,
  { members }: StoryPool,
  questions: readonly Question[],
): AnswersReply | MissingAnswers | undefined {
  if (path.endsWith("/questions/missing")) {
    const ids = questions.map(({ id }) => id);
    return { byPlayer: Object.fromEntries(members.slice(-3).map(({ id }, index) => [id, ids.slice(index)])) };
  }
  const question = questions.find(({ id }) => path.endsWith(`/questions/${id}/answers`));
  const answers = (asked: Question) => members.map(({ id }, seat) => [id, choicesOf(asked, seat)] as const);
  return question && { byPlayer: Object.fromEntries(answers(question)) };
}

function choicesOf({ options, count }: Pick<Question, "options" | "count">, seat: number): string[] {
  const first = seat % SCORERS.length;
  return (options.length > 0 ? options : SCORERS).slice(first, first + count);
}
