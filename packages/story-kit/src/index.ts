export { inApp } from "./in-app";
export { refusal, type StoryHostOptions } from "./story-host";
export { playInEnglish } from "./story-language";
export { STORY_NOW, type StoryPool, type StoryPoolOptions, storyPool } from "./story-pool";
export { withSamples } from "./with-samples";
