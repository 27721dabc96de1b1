import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor, within } from "storybook/test";
import { TextsProvider } from "../texts";
import { CreateDialog } from "./create-jornada";

export default {
  title: "Admin/Jornada form",
  component: CreateDialog,
  decorators: [inApp(TextsProvider)],
  args: { onClose: fn() },
} satisfies Meta<typeof CreateDialog>;

type Story = StoryObj<typeof CreateDialog>;

export const Suggested: Story = {};

export const MissingTeam: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Home team"), "Aa{Tab}Bb");
    await userEvent.click(canvas.getByRole("button", { name: "Add kick-off times" }));
    await userEvent.click(canvas.getByRole("button", { name: "Add match" }));
    await userEvent.keyboard("Cc{Enter}");
    const away = within(canvas.getByRole("group", { name: "Match 2" })).getByLabelText("Away team");
    await waitFor(() => expect(away).toHaveFocus());
    await expect(away).toHaveAccessibleDescription("Enter the team's name.");
  },
};

export const Refused: Story = {
  parameters: { host: { answer: () => Promise.reject(refusal("too_many_jornadas", { limit: 100 })) } },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Home team"), "Aa{Tab}Bb{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      "Could not create matchday. A season can have at most 100 matchdays.",
    );
    await expect(canvas.getByLabelText("Away team")).toHaveValue("Bb");
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
