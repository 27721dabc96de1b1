import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { PushOffer } from "./push-offer";
import { TextsProvider } from "./texts";

export default {
  title: "Screens/Offer of notifications",
  component: PushOffer,
  decorators: [inApp(TextsProvider)],
  args: { needsInstall: false, onSeen: fn(), onAccept: () => Promise.resolve(true), onClose: fn() },
} satisfies Meta<typeof PushOffer>;

type Story = StoryObj<typeof PushOffer>;

export const Offered: Story = {};

export const OnAnIphone: Story = { args: { needsInstall: true } };

export const BrowserRefuses: Story = {
  args: { onAccept: () => Promise.reject(new DOMException("No push service", "AbortError")) },
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button")).at(-1) as HTMLElement);
    await expect(await canvas.findByRole("alert")).toBeVisible();
  },
};
