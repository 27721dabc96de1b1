import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { TitleRaceCard } from "./title-race-card";

const { players, jornadas } = storyPool().scored;
const matches = jornadas[0]?.matches ?? [];
const race = (count: number, isExact: boolean, isDecided = false, restsOnVoid = false) => ({
  args: { race: { contenders: players.slice(0, count), isExact, isDecided, restsOnVoid } },
});

export default {
  title: "Standings/Who can still win",
  component: TitleRaceCard,
  decorators: [inApp(TextsProvider)],
  args: { players: players.length, voidMatches: matches.slice(0, 1), myId: players.at(-1)?.id },
} satisfies Meta<typeof TitleRaceCard>;

type Story = StoryObj<typeof TitleRaceCard>;

export const AtMost: Story = {
  ...race(5, false),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText("at most 5 of 8"));
    await expect(await canvas.findByText("You can no longer come first.")).toBeVisible();
  },
};

export const Exactly: Story = race(3, true);

export const Champion: Story = race(1, true, true);

export const ChampionIfVoid: Story = race(1, true, true, true);

export const AtMostIfVoid: Story = {
  args: { ...race(5, false, false, true).args, voidMatches: matches.slice(0, 2) },
};

export const SharedTitle: Story = race(2, true, true);
