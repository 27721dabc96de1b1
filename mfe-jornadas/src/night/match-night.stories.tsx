import { inApp, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import { Stack } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, waitFor, within } from "storybook/test";
import { TextsProvider } from "../texts";
import MatchNight from "./match-night";

export default {
  title: "Jornadas/Match night",
  component: MatchNight,
  decorators: [
    (Story) => (
      <Stack>
        <Story />
      </Stack>
    ),
    inApp(TextsProvider),
  ],
} satisfies Meta<typeof MatchNight>;

type Story = StoryObj<typeof MatchNight>;

function night(options: StoryHostOptions = {}): Story {
  const host = { played: 1, closed: 1, open: 0, live: 2, ...options };
  return { args: { jornada: storyPool(host).jornadas.at(-1) }, parameters: { host } };
}

export const InPlay: Story = night();

export const BeforeKickOff: Story = night({ live: 0, matches: 1 });

export const Viewer: Story = night({ role: "viewer" });

export const LongNames: Story = night({ hasLongNames: true });

export const ThousandPlayers: Story = night({ players: 1000 });

export const Failed: Story = night({ data: "failed" });

export const Imagining: Story = {
  ...night(),
  globals: { language: "en" },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText("Imagine the results"));
    const table = within(await canvas.findByRole("list", { name: "Imagined standings" }));
    await userEvent.click(canvas.getByRole("button", { name: "Use my predictions" }));
    await waitFor(() => expect(table.getByText("you").closest("li")).toHaveTextContent(/up \d/));
    await userEvent.click(canvas.getByRole("button", { name: "Clear" }));
    await waitFor(() => expect(table.queryByText(/^(up|down) \d/)).toBeNull());
  },
};
