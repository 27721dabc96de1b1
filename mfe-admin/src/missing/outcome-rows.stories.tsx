import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { OutcomeRows } from "./outcome-rows";

const matches = storyPool({ played: 0 }).jornadas.flatMap((jornada) => jornada.matches);
const [first = "", second = ""] = matches.map(({ id }) => id);

export default {
  title: "Admin/Entering signs",
  component: OutcomeRows,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof OutcomeRows>;

export const OneChosen: StoryObj<typeof OutcomeRows> = {
  args: { matches, chosen: { [first]: "1" }, onChange: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button", { name: /^X/ }))[1] as HTMLElement);
    await expect(args.onChange).toHaveBeenCalledWith({ [first]: "1", [second]: "X" });
  },
};
