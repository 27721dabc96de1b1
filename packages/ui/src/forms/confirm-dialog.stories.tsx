import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor } from "storybook/test";
import { ConfirmDialog } from "./confirm-dialog";

export default {
  title: "UI/Confirm dialog",
  component: ConfirmDialog,
  globals: { language: "en" },
  args: {
    title: "Close Matchday 7?",
    confirmLabel: "Close matchday",
    failure: "Could not close matchday.",
    children: <p>Players will no longer be able to change their predictions.</p>,
    onConfirm: fn(() => Promise.resolve()),
    onClose: fn(),
  },
} satisfies Meta<typeof ConfirmDialog>;

type Story = StoryObj<typeof ConfirmDialog>;

export const Confirmed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Close matchday" }));
    await waitFor(() => expect(args.onClose).toHaveBeenCalledOnce());
  },
};

export const Destructive: Story = {
  args: { isDestructive: true, title: "Delete Matchday 7?", confirmLabel: "Delete matchday" },
};

export const DoubleClicked: Story = {
  args: { onConfirm: fn(() => new Promise(() => undefined)) },
  async play({ args, canvas, userEvent }) {
    await userEvent.dblClick(await canvas.findByRole("button", { name: "Close matchday" }));
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Refused: Story = {
  args: { onConfirm: () => Promise.reject({ code: "offline", params: {} }) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Close matchday" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      "Could not close matchday. There is no connection to the server.",
    );
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
