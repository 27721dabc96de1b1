import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { storyOfJornada } from "../jornada-actions/story-of-jornada";
import { TextsProvider } from "../texts";
import { ResultsDialog } from "./results-dialog";

export default {
  title: "Admin/Results",
  component: ResultsDialog,
  decorators: [inApp(TextsProvider)],
  args: { onClose: fn() },
} satisfies Meta<typeof ResultsDialog>;

type Story = StoryObj<typeof ResultsDialog>;

export const ToEnter: Story = storyOfJornada("closed", { matches: 18 });

export const ToCorrect: Story = storyOfJornada("played");

export const LongNames: Story = storyOfJornada("closed", { hasLongNames: true });

export const HalfFilled: Story = {
  ...storyOfJornada("closed"),
  async play({ args, canvas, userEvent }) {
    await canvas.findByRole("dialog");
    await userEvent.keyboard("213{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      args.jornada.matches[1]?.teamA as string,
    );
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const StillOpen: Story = {
  ...storyOfJornada("open"),
  async play({ canvas, userEvent }) {
    await canvas.findByRole("dialog");
    await userEvent.keyboard("21{Enter}");
    await expect(await canvas.findByRole("dialog", { name: "This matchday is still open" })).toBeVisible();
  },
};

export const Offline: Story = {
  ...storyOfJornada("closed", { answer: () => Promise.reject(refusal("offline")) }),
  async play({ canvas, userEvent }) {
    await canvas.findByRole("dialog");
    await userEvent.keyboard("21{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Could not set result.");
    await expect(canvas.getAllByRole("textbox")[0]).toHaveValue("2");
  },
};
