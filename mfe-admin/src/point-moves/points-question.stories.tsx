import { inApp, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { PointsQuestion } from "./points-question";

export default {
  title: "Admin/Gains and losses",
  component: PointsQuestion,
  decorators: [inApp(TextsProvider)],
  args: { onConfirm: fn(), onClose: fn() },
  parameters: {
    samples: { confirmLabel: { ca: "Desa els resultats", es: "Guardar resultados", en: "Save results" } },
  },
} satisfies Meta<typeof PointsQuestion>;

type Story = StoryObj<typeof PointsQuestion>;

/** A change that takes points from every third player and gives some to the rest. */
function moving(host: StoryHostOptions): Story {
  const moves = storyPool(host).members.map(({ id }, index) => [id, index % 3 ? 4 : -8] as const);
  return { args: { moves: Object.fromEntries(moves) }, parameters: { host } };
}

export const Asked: Story = {
  ...moving({ players: 5 }),
  async play({ canvas }) {
    await expect(await canvas.findByText("3 players gain points. 2 players lose points.")).toBeVisible();
    await expect(await canvas.findAllByText(/−8 pts/)).toHaveLength(2);
  },
};

export const LongNames = moving({ hasLongNames: true });

export const ThousandPlayers = moving({ players: 1000 });
