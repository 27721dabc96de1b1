import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import QuestionsPage from "./questions-page";

export default {
  title: "Screens/Bonus questions",
  component: QuestionsPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof QuestionsPage>;

const inPool = (host: StoryHostOptions): StoryObj => ({ parameters: { host } });

export const Open: StoryObj = inPool({ questions: "open" });
export const LongNames: StoryObj = inPool({ questions: "open", hasLongNames: true });
export const Viewer: StoryObj = inPool({ questions: "open", role: "viewer" });
export const Closed: StoryObj = inPool({ questions: "closed" });
export const Decided: StoryObj = inPool({ questions: "decided" });
export const Hundreds: StoryObj = inPool({ questions: "decided", players: 300 });
export const Failed: StoryObj = inPool({ questions: "closed", data: "failed" });
export const None: StoryObj = inPool({});

export const Typing: StoryObj = {
  ...Open,
  async play({ canvas, userEvent }) {
    const box = await canvas.findByRole("textbox");
    await userEvent.type(box, "Nuno Baía");
    await expect(box).toHaveValue("Nuno Baía");
    await expect(canvas.getAllByText("Saved")).toHaveLength(2);
  },
};
