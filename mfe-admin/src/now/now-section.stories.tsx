import { inApp, refusal, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import NowSection from "./now-section";

function showing(text: RegExp, options: StoryHostOptions, feed: object = {}): StoryObj {
  const host: StoryHostOptions = {
    role: "admin",
    answer: (path) => (path.endsWith("/feed") ? feed : { byPlayer: {} }),
    ...options,
  };
  return {
    parameters: { host },
    play: async ({ canvas }) => expect((await canvas.findAllByText(text))[0]).toBeVisible(),
  };
}

export default {
  title: "Screens/Admin now",
  component: NowSection,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof NowSection>;

export const FeedFailed = showing(
  /football-data/,
  { played: 2, closed: 1 },
  { failure: { code: "feed_unreachable" } },
);

export const NothingToDo = showing(/^Nothing needs/, { played: 2, open: 1 });

export const AllPlayed = showing(/^No match is coming up/, { played: 2, open: 0 });

export const EmptySeason = showing(/^Set up/, { played: 0, open: 0 });

export const Offline = showing(/^Try again/, {
  answer() {
    throw refusal("offline");
  },
});
