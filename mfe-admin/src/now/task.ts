export const ACTION_LABELS = {
  live: "actions.live",
  results: "actions.results",
  missing: "actions.missing",
  question: "questions.result",
  feed: "feed.review",
} as const;

export type TaskAction = keyof typeof ACTION_LABELS;

/** A row of the admin's first screen. */
export interface Task {
  readonly id: string;
  readonly title: string;
  readonly state: string;
  readonly details?: readonly string[];
  /** The jornada or the question that its actions are on. */
  readonly subjectId?: string;
  /** The server had to be asked for it. */
  readonly isAsked?: boolean;
  /** The main one comes last. */
  readonly actions: readonly TaskAction[];
}
