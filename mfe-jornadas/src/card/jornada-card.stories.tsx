import type { Jornada } from "@quiniela/domain";
import { inApp, STORY_NOW, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { JornadaCard } from "./jornada-card";

const host = { played: 0, closed: 1, open: 1, matches: 3 };
const [closed, open] = storyPool(host).jornadas as [Jornada, Jornada];
const inMinutes = (minutes: number) => new Date(STORY_NOW + minutes * 60_000).toISOString();

const meta = {
  title: "Jornadas/Card",
  component: JornadaCard,
  decorators: [inApp(TextsProvider)],
  parameters: { host },
  args: { jornada: open },
  beforeEach: () => localStorage.clear(),
} satisfies Meta<typeof JornadaCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {};
export const AboutToClose: Story = { args: { jornada: { ...open, date: inMinutes(9) } } };
export const Reopened: Story = {
  args: { jornada: { ...open, reopened: { by: "Montse Ferrer", at: inMinutes(-30) } } },
};
export const Closed: Story = { args: { jornada: closed } };

export const Folded: Story = {
  args: { isFolded: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { expanded: false }));
    await expect(canvas.getAllByRole("textbox")).toHaveLength(6);
  },
};
