import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import PlayerPage from "./player-page";
import { TextsProvider } from "./texts";

const { me, members } = storyPool();

export default {
  title: "Screens/Player",
  component: PlayerPage,
  args: { playerId: members[2]?.id },
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const ARival: StoryObj = {};

export const Myself: StoryObj = { args: { playerId: me.id } };

export const DuringAMatch: StoryObj = {
  parameters: { host: { closed: 1, live: 4 } },
  async play({ canvas }) {
    await expect(await canvas.findByText(/final results only/)).toHaveTextContent(
      "position 4, with 40 points",
    );
  },
};

export const NothingPlayed: StoryObj = { parameters: { host: { played: 0 } } };

const adjustments = () => [
  {
    id: "totals",
    reason: "Totals del full de càlcul",
    at: "2026-10-01T18:00:00.000Z",
    after: 0,
    points: { [me.id]: 184 },
  },
];

export const OnlyAnAdjustment: StoryObj = { ...Myself, parameters: { host: { played: 0, adjustments } } };

export const LongNames: StoryObj = { parameters: { host: { hasLongNames: true } } };

export const ThousandPlayers: StoryObj = { parameters: { host: { players: 1000, played: 2 } } };

export const Unknown: StoryObj = { args: { playerId: "nobody" } };

export const Failed: StoryObj = { parameters: { host: { data: "failed" } } };
