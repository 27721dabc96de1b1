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
  async play({ args, canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText("Which score counts"), "120");
    await expect(canvas.getByText(/already saved stay/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Save" }));
    await expect(args.onSave).toHaveBeenCalledWith({ minutes: 120 });
  },
};

export const EmptyName: Story = {
  async play({ canvas, userEvent }) {
    const name = await canvas.findByLabelText("Season name");
    await userEvent.clear(name);
    await userEvent.keyboard("{Enter}");
    await waitFor(() => expect(name).toHaveAccessibleDescription("The name cannot be empty."));
  },
};

export const ChoosingTheGame: Story = {
  async play({ args, canvas, userEvent }) {
    for (const name of ["By match", "1X2", "One a matchday"])
      await userEvent.click(await canvas.findByRole("radio", { name }));
    await expect(canvas.getByText(/^Matchdays that have closed stay closed/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Save" }));
    await expect(args.onSave).toHaveBeenCalledWith({ lock: "match", pick: "outcome", hasJokers: true });
  },
};

export const GameUnderWay: Story = {
  args: { fixed: { pick: "There are predictions already." } },
  async play({ canvas }) {
    await expect(await canvas.findByRole("radio", { name: "1X2" })).toBeDisabled();
    await expect(canvas.getByRole("group", { name: "What players predict" })).toHaveAccessibleDescription(
      "There are predictions already.",
    );
  },
};
