import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { SeasonSwitch } from "./season-switch";

const LAST = { id: "last", name: "2025-26", isPublic: false, revision: 2 };

export default {
  title: "Shell/Season switch",
  component: SeasonSwitch,
  decorators: [inApp(TextsProvider)],
  args: { current: { id: "now", name: "2026-27" }, finished: [LAST], onChoose: fn() },
} satisfies Meta<typeof SeasonSwitch>;

type Story = StoryObj<typeof SeasonSwitch>;

export const Current: Story = {};

export const Past: Story = {
  args: { past: LAST },
  async play({ args, canvas, userEvent }) {
    await expect(await canvas.findByRole("status")).toHaveTextContent("This season has finished");
    await userEvent.click(canvas.getByRole("button", { name: "Back to today" }));
    await expect(args.onChoose).toHaveBeenCalledWith("now");
  },
};
