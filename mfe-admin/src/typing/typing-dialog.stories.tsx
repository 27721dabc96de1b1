import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { TypingDialog } from "./typing-dialog";

const meta = {
  title: "Admin/Typing dialog",
  component: TypingDialog,
  decorators: [inApp(TextsProvider)],
  globals: { language: "en" },
  args: { title: "Create matchday", hasTyping: true, onClose: fn(), children: <p>A long form</p> },
} satisfies Meta<typeof TypingDialog>;
export default meta;

export const Asking: StoryObj<typeof meta> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Close" }));
    await expect(await canvas.findByText("Discard what you typed?")).toBeVisible();
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
