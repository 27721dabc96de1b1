import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, screen } from "storybook/test";
import { AccountCard } from "./account-card";
import { TextsProvider } from "./texts";

const meta = {
  title: "Screens/Profile/Your account",
  component: AccountCard,
  decorators: [inApp(TextsProvider)],
  args: { onDelete: () => Promise.reject(refusal("last_admin")) },
} satisfies Meta<typeof AccountCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const LastAdmin: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Delete my account" }));
    await userEvent.click(await screen.findByRole("button", { name: "Delete for good" }));
    await expect(await screen.findByRole("alert")).toHaveTextContent("Make someone else an admin first.");
  },
};
