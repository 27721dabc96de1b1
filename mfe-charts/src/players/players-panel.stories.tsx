import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { emphasise } from "../series/emphasise";
import { seriesOf } from "../series/series-of";
import { TextsProvider } from "../texts";
import { PlayersPanel } from "./players-panel";

const { scored, me } = storyPool();
const rivals = scored.players.slice(2, 4).map(({ id }) => id);

const meta = {
  title: "Charts/Players",
  component: PlayersPanel,
  decorators: [inApp(TextsProvider)],
  args: { lines: emphasise(seriesOf(scored), me.id, rivals), onPick: fn(), onClear: fn() },
} satisfies Meta<typeof PlayersPanel>;

export default meta;

export const ComparingWithTwo: StoryObj<typeof meta> = {};
