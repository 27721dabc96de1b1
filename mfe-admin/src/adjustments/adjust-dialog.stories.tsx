import { playersOf } from "@quiniela/domain";
import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor } from "storybook/test";
import { TextsProvider } from "../texts";
import { AdjustDialog } from "./adjust-dialog";

const players = playersOf(
  ["Ana", "Laia", "Pau"].map((firstName) => ({
    id: firstName.toLowerCase(),
    firstName,
    lastName: "Puig",
    isAdmin: false,
    isViewer: false,
  })),
);

export default {
  title: "Admin/Adjust points",
  component: AdjustDialog,
  decorators: [inApp(TextsProvider)],
  args: { players, onSave: fn(), onClose: fn() },
} satisfies Meta<typeof AdjustDialog>;

type Story = StoryObj<typeof AdjustDialog>;

export const PastedTotals: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Reason"), "So far");
    await userEvent.click(canvas.getByLabelText("Paste a table (optional)"));
    await userEvent.paste("Ana\t120\nPau\t96\nQuim\t80");
    await expect(canvas.getByText(/Quim 80/, { selector: "p" })).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Adjust 2 players" }));
    await expect(args.onSave).toHaveBeenCalledWith({ reason: "So far", points: { ana: 120, pau: 96 } });
  },
};

export const NotAWholeNumber: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Reason"), "Fine");
    await userEvent.type(canvas.getByLabelText("Pau Puig"), "1,5{Enter}");
    await waitFor(() =>
      expect(canvas.getByLabelText("Pau Puig")).toHaveAccessibleDescription(/whole number/),
    );
  },
};

export const AsksBeforeDiscarding: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Pau Puig"), "96");
    await userEvent.click(canvas.getByRole("button", { name: "Close" }));
    await userEvent.click(await canvas.findByRole("button", { name: "Keep editing" }));
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};

export const RefusedOutsideTheSearch: Story = {
  args: { players: [...players, ...playersOf(storyPool({ players: 40 }).members)] },
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Ana Puig"), "1,5");
    await userEvent.type(canvas.getByRole("searchbox"), "Pau");
    await userEvent.type(canvas.getByLabelText("Reason"), "Fine{Enter}");
    await expect(await canvas.findByLabelText("Ana Puig")).toHaveAccessibleDescription(/whole number/);
  },
};
