import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, within } from "storybook/test";
import { TextsProvider } from "../texts";
import QuestionsSection from "./questions-section";

export default {
  title: "Admin/Questions",
  component: QuestionsSection,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof QuestionsSection>;

const inPool = (host: StoryHostOptions): StoryObj => ({ parameters: { host: { role: "admin", ...host } } });

export const None = inPool({});
export const Open = inPool({ questions: "open" });
export const Decided = inPool({ questions: "decided", hasLongNames: true });

export const BadCount: StoryObj = {
  ...None,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Finalists" }));
    await userEvent.type(canvas.getByLabelText("Choices each"), "00{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("from 1 to 32");
  },
};

export const TickingFreeText: StoryObj = {
  ...inPool({ questions: "closed" }),
  async play({ canvas, userEvent }) {
    const actions = within(await canvas.findByRole("group", { name: /golejador/ }));
    await userEvent.click(actions.getByRole("button", { name: "Result" }));
    await expect(await canvas.findByRole("checkbox", { name: "Èric Pujol 4 players" })).not.toBeChecked();
  },
};

export const WhoIsMissing: StoryObj = {
  ...Open,
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Who is missing" }));
    await expect(await canvas.findByText("3 questions to answer")).toBeVisible();
  },
};
