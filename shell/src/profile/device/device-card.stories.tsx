import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { DeviceCard } from "./device-card";

const MADE = {
  code: "K7QM2XPA",
  url: "https://pool.example.com/device#K7QM2XPA",
  expires: "2027-01-05T19:10:00.000Z",
};

export default {
  title: "Screens/Profile/Another device",
  component: DeviceCard,
  decorators: [inApp(TextsProvider)],
  parameters: { host: { answer: () => MADE } },
} satisfies Meta<typeof DeviceCard>;

export const WithCode: StoryObj<typeof DeviceCard> = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button"));
    await expect(await canvas.findByText("K7QM 2XPA")).toBeVisible();
  },
};
