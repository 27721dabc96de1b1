import { inApp, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, waitFor, within } from "storybook/test";
import { TextsProvider } from "../texts";
import { Outlook } from "./outlook";

export default {
  title: "Jornadas/Imagine the results",
  component: Outlook,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof Outlook>;

function imagining(options: StoryHostOptions): StoryObj<typeof Outlook> {
  const host = { played: 1, closed: 1, open: 0, live: 2, ...options };
  return {
    args: { jornada: storyPool(host).jornadas.at(-1) },
    parameters: { host },
    async play({ canvas, userEvent }) {
      await userEvent.click(await canvas.findByText("Imagine the results"));
      const table = within(await canvas.findByRole("list", { name: "Imagined standings" }));
      await userEvent.click(canvas.getByRole("button", { name: "Use my predictions" }));
      await waitFor(() => expect(table.getByText("you").closest("li")).toHaveTextContent(/up \d/));
      await userEvent.click(canvas.getByRole("button", { name: "Clear" }));
      await waitFor(() => expect(table.queryByText(/(up|down) \d/)).toBeNull());
    },
  };
}

export const Scores = imagining({});
export const Signs = imagining({ game: { pick: "outcome" } });
