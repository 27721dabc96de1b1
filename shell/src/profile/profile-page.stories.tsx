import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import ProfilePage from "./profile-page";
import { TextsProvider } from "./texts";

const auth = {
  updateProfile: fn(() => Promise.reject(refusal("offline"))),
  changePassword: fn(() => Promise.resolve()),
  enter: fn(() => Promise.resolve()),
  deleteAccount: fn(() => Promise.resolve()),
  signOut: fn(),
};

const meta = {
  title: "Screens/Profile",
  component: ProfilePage,
  decorators: [inApp(TextsProvider)],
  args: { auth },
  parameters: { host: { answer: () => ({ calendarUrl: null, hasMail: true, wantsMail: true }) } },
} satisfies Meta<typeof ProfilePage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
export const LongNames: Story = { parameters: { host: { hasLongNames: true } } };

export const Refused: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Save profile" }));
    await expect(await canvas.findByText(/Could not update profile/)).toBeVisible();
    await userEvent.type(canvas.getByLabelText("Current password"), "old");
    await userEvent.type(canvas.getByLabelText("New password"), "one");
    await userEvent.type(canvas.getByLabelText("Confirm new password"), "two{Enter}");
    await expect(await canvas.findByText("New passwords do not match.")).toBeVisible();
    await expect(auth.changePassword).not.toHaveBeenCalled();
  },
};
