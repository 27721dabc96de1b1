import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { CompetitionCard } from "./competition-card";

export default {
  title: "Admin/Competition",
  component: CompetitionCard,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof CompetitionCard>;

type Story = StoryObj<typeof CompetitionCard>;

export const NoneChosen: Story = {};

export const Unreachable: Story = {
  args: { listed: { id: "laliga", year: 2026 } },
  parameters: { host: { answer: () => Promise.reject(refusal("competition_unreachable")) } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button"));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("openfootball");
  },
};
