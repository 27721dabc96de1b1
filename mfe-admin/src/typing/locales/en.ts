export default {
  "typing.question": "Discard what you typed?",
  "typing.keep": "Keep editing",
  "typing.discard": "Discard",
} as const;
