import { inApp, STORY_NOW } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { RulesAnnouncement } from "./rules-announcement";

export default {
  title: "Shell/Rules announcement",
  component: RulesAnnouncement,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof RulesAnnouncement>;

export const JustChanged: StoryObj = {
  parameters: { host: { rulesChangedAt: new Date(STORY_NOW).toISOString() } },
  async play({ canvas }) {
    await expect(await canvas.findByRole("link", { name: "See the rules" })).toBeVisible();
  },
};
