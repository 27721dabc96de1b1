import { type Choices, type ReadJornada, unclearMeetings } from "@quiniela/importers/portable";
import { type ComponentProps, type ReactNode, useState } from "react";
import { AliasForm } from "./alias-form";
import { aliasQuestions } from "./alias-questions";
import { MeetingsForm } from "./meetings-form";
import { OtherSeasonHint } from "./other-season-hint";
import { Preview } from "./preview";

interface ReadingStepsProps
  extends Omit<ComponentProps<typeof Preview>, "onReviewNames" | "onReviewMeetings" | "onApply"> {
  /** What is half typed in the preview is dropped when this changes. */
  readonly version?: number;
  readonly onApply: (jornadas: readonly ReadJornada[], choices: Choices) => Promise<void>;
}

/** From what has been read to its preview, asking first about any team that the season does not know. */
export function ReadingSteps({ version, onApply, ...preview }: ReadingStepsProps): ReactNode {
  const { reading, target, choices, onChoose } = preview;
  const [isReviewingNames, setReviewingNames] = useState(false);
  const [isReviewingMeetings, setReviewingMeetings] = useState(false);
  const names = aliasQuestions(reading.jornadas, target, choices.aliases);
  const unanswered = names.filter(({ isAnswered }) => !isAnswered);
  if (isReviewingNames || unanswered.length > 0) {
    return (
      <>
        <OtherSeasonHint reading={reading} target={target} />
        <AliasForm
          questions={isReviewingNames ? names : unanswered}
          onConfirm={(aliases) => {
            onChoose({ ...choices, aliases: [...(choices.aliases ?? []), ...aliases] });
            setReviewingNames(false);
          }}
        />
      </>
    );
  }

  const meetings = unclearMeetings(reading.jornadas, target, choices);
  if (meetings.some(({ chosen }) => isReviewingMeetings || !chosen)) {
    return (
      <MeetingsForm
        questions={meetings}
        onConfirm={(answers) => {
          onChoose({ ...choices, meetings: answers });
          setReviewingMeetings(false);
        }}
      />
    );
  }

  return (
    <Preview
      key={version}
      onReviewMeetings={meetings.length > 0 ? () => setReviewingMeetings(true) : undefined}
      {...preview}
      onReviewNames={names.length > 0 ? () => setReviewingNames(true) : undefined}
      onApply={() => onApply(reading.jornadas, choices)}
    />
  );
}
