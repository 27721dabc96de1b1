import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { TextsProvider } from "../scored/texts";
import { NewsCard } from "./news-card";

const meta = {
  title: "Jornadas/Since your last visit",
  component: NewsCard,
  decorators: [inApp(TextsProvider)],
  args: { href: "/", hasRecap: true },
} satisfies Meta<typeof NewsCard>;
export default meta;

type Story = StoryObj<typeof meta>;

const behind = { name: "Oriol", points: 32 };

export const Won: Story = {
  args: { won: "Jornada 7", progress: { points: 52, rank: 4, places: 2, behind } },
};
export const Dropped: Story = {
  args: { hasRecap: false, progress: { points: 0, rank: 9, places: -1, behind } },
};
export const Leading: Story = { args: { progress: { points: 12, rank: 1, places: 0 } } };
