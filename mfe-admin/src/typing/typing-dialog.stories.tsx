import { inApp } from "@quiniela/story-kit";
import { Say } from "@quiniela/ui/say";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { TypingDialog } from "./typing-dialog";

const meta = {
  title: "Admin/Typing dialog",
  component: TypingDialog,
  decorators: [inApp(TextsProvider)],
  parameters: {
    samples: { title: { ca: "Crea una jornada", es: "Crear una jornada", en: "Create matchday" } },
  },
  args: {
    hasTyping: true,
    onClose: fn(),
    children: (
      <p>
        <Say ca="Un formulari llarg" es="Un formulario largo" en="A long form" />
      </p>
    ),
  },
} satisfies Meta<typeof TypingDialog>;
export default meta;

export const Asking: StoryObj<typeof TypingDialog> = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Close" }));
    await expect(await canvas.findByText("Discard what you typed?")).toBeVisible();
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
