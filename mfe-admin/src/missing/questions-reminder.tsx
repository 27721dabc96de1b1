import type { MissingAnswers, PoolPlayer } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { QUESTIONS_PATH } from "@quiniela/site";
import { CopyField, useFormats } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { MOST_NAMED } from "./reminder";

interface QuestionsReminderProps {
  readonly players: readonly PoolPlayer[];
  readonly unanswered: MissingAnswers["byPlayer"];
}

/** Names the next questions to close that somebody is about to miss, and only those players. */
export function QuestionsReminder({ players, unanswered }: QuestionsReminderProps): ReactNode {
  const t = useT();
  const { list, longDate } = useFormats();
  const lackedIds = new Set(Object.values(unanswered).flat());
  const lacked = useStore(useHost().pool.questions).filter(({ id }) => lackedIds.has(id));
  const date = lacked[0]?.date;
  if (!date) return null;

  const next = lacked.filter((question) => question.date === date);
  const names = players
    .filter((player) => next.some(({ id }) => unanswered[player.id]?.includes(id)))
    .map(({ name }) => name);
  const lines = [
    t("missing.answerBy", { date: longDate(date) }),
    ...next.map(({ text }) => `• ${text}`),
    names.length > MOST_NAMED
      ? t("missing.manyToAnswer", { players: names.length })
      : t("missing.namesToAnswer", { names: list(names) }),
    `${location.origin}${QUESTIONS_PATH}`,
  ];
  const text = lines.join("\n");
  return <CopyField label={t("missing.questionsReminder")} text={text} share={{ text }} />;
}
