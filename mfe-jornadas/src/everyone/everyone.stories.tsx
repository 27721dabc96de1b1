import { inApp, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, waitFor } from "storybook/test";
import { TextsProvider } from "../texts";
import { Everyone } from "./everyone";

export default {
  title: "Jornadas/Everyone",
  component: Everyone,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof Everyone>;

type Story = StoryObj<typeof Everyone>;

function lastOf(options: StoryHostOptions): Story {
  const host = { played: 1, open: 0, players: 12, matches: 9, ...options };
  return { args: { jornada: storyPool(host).jornadas.at(-1) }, parameters: { host } };
}

export const Finished: Story = lastOf({});
export const Signs: Story = lastOf({ game: { pick: "outcome" }, matches: 4 });
export const LongNames: Story = lastOf({ hasLongNames: true, players: 3 });
export const Failed: Story = lastOf({ data: "failed" });

export const PartlyHidden: Story = lastOf({
  game: { lock: "match", hasJokers: true },
  open: 1,
  live: 2,
  matches: 4,
  answer: (_path, _options, { jornadas, members }) => ({
    matchIds: jornadas.at(-1)?.matches.map(({ id }) => id),
    picked: Object.fromEntries(members.map(({ id }, seat) => [id, seat % 3 === 0 ? "xx.." : "xxxx"])),
  }),
});

export const ThousandPlayers: Story = {
  ...lastOf({ players: 1000, matches: 2 }),
  async play({ canvas, userEvent }) {
    // The heading, the first 25 and me.
    await waitFor(() => expect(canvas.getAllByRole("row")).toHaveLength(27));
    await userEvent.type(canvas.getByRole("searchbox"), "zzz");
    await expect(canvas.getAllByRole("row")).toHaveLength(1);
  },
};
