import type { Meta, StoryObj } from "@storybook/react";
import { Fixture, ScoreText } from "./fixture";

export default {
  title: "UI/Fixture",
  component: Fixture,
  tags: ["same-in-any-language"],
  args: {
    match: { teamA: "FC Montclar", teamB: "Rheinfeld 04" },
    children: <ScoreText isLarge>2 – 1</ScoreText>,
  },
} satisfies Meta<typeof Fixture>;

type Story = StoryObj<typeof Fixture>;

export const Played: Story = {};

export const LongNames: Story = {
  args: { match: { teamA: "Club Atlético Internazionale Lagosca", teamB: "Borussia Niederrheinbach 1900" } },
  globals: { viewport: { value: "narrow" } },
};
