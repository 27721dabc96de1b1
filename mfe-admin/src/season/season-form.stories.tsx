import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor } from "storybook/test";
import { TextsProvider } from "../texts";
import { SeasonForm } from "./season-form";

export default {
  title: "Admin/Season form",
  component: SeasonForm,
  decorators: [inApp(TextsProvider)],
  args: { season: storyPool().season, onSave: fn() },
} satisfies Meta<typeof SeasonForm>;

type Story = StoryObj<typeof SeasonForm>;

export const ExtraTime: Story = {
  globals: { language: "en" },
  async play({ args, canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText("Which score counts"), "120");
    await expect(canvas.getByText(/already saved stay/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Save" }));
    await expect(args.onSave).toHaveBeenCalledWith({ minutes: 120 });
  },
};

export const EmptyName: Story = {
  globals: { language: "en" },
  async play({ canvas, userEvent }) {
    const name = await canvas.findByLabelText("Season name");
    await userEvent.clear(name);
    await userEvent.keyboard("{Enter}");
    await waitFor(() => expect(name).toHaveAccessibleDescription("The name cannot be empty."));
  },
};
