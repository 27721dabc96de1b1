import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import ForgotPassword from "./forgot-password";

const server = (hasMail: boolean) => ({ call: <Reply,>() => Promise.resolve({ hasMail } as Reply) });

export default {
  title: "Screens/Forgotten password",
  component: ForgotPassword,
  decorators: [inApp(TextsProvider)],
  args: { email: "Nuria@example.com", onClose: fn() },
} satisfies Meta<typeof ForgotPassword>;

type Story = StoryObj<typeof ForgotPassword>;

export const WithoutMail: Story = { args: { connection: server(false) } };

export const WithMail: Story = {
  args: { connection: server(true) },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Send me a link" }));
    await expect(await canvas.findByText(/^If nuria@example.com is registered/)).toBeVisible();
  },
};
