import common from "@quiniela/ui/locales/en";

export default {
  ...common,

  "questions.title": "Bonus questions",
  "questions.back": "Matchdays",
  "questions.none": "This season has no bonus questions.",
  "questions.secret": "Nobody sees your answer until the question closes, not even the organiser.",
  "questions.more_one": "{{count}} more question",
  "questions.more_other": "{{count}} more questions",
  "questions.open_one": "{{count}} still open",
  "questions.open_other": "{{count}} still open",
  "questions.toAnswer": "{{count}} to answer",
  "questions.seeAnswers": "See everyone's answers",

  "question.points_one": "{{count}} point",
  "question.points_other": "{{count}} points",
  "question.closes": "Closes {{date}}",
  "question.closesIn": "Closes in {{time}}",
  "question.reopened": "This question was reopened ({{date}}). Everyone's answers had been visible.",
  "question.awaiting": "Closed. The result is not in yet.",
  "question.result": "Result: {{choices}}.",
  "question.earned_one": "You earn {{count}} point.",
  "question.earned_other": "You earn {{count}} points.",

  "answer.slot": "Choice {{number}} of {{count}}",
  "answer.own": "Your answer",
  "answer.choose": "Choose…",
  "answer.none": "No answer",
  "answer.type": "Type your answer",
  "answer.saved": "Saved",
  "answer.saving": "Saving…",
  "answer.unsaved": "Not saved",
  "answer.failed": "Your answer is not saved yet. It is kept on this device.",
  "answer.outdated": "The question has changed since you answered {{choices}}. Check your answer.",

  "answers.title": "Everyone's answers",
  "answers.nobody": "Nobody answered.",
  "answers.right": "Right",
  "answers.count_one": "{{count}} player",
  "answers.count_other": "{{count}} players",
  "answers.more": "and {{count}} more",

  "error.question_closed": "The question has closed.",
  "error.viewer_cannot_predict": "Viewers cannot answer.",
} as const;
