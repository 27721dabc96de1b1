import { createStore } from "@quiniela/remote-contract";
import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { Entrance } from "../entrance/entrance";
import { DeviceLink } from "./device-link";
import { TextsProvider } from "./texts";

const NURIA = { firstName: "Núria", lastName: "Serra", email: "" };
const ENTRY = { enter: fn(), memberId: createStore(undefined) };

export default {
  title: "Screens/Scanned code",
  component: DeviceLink,
  decorators: [(story) => <Entrance>{story()}</Entrance>, inApp(TextsProvider)],
  args: { code: "K3JD8SQP", connection: { ...ENTRY, call: <T,>() => Promise.resolve(NURIA as T) } },
} satisfies Meta<typeof DeviceLink>;

type Story = StoryObj<typeof DeviceLink>;

export const OnSomeoneElsesDevice: Story = {
  args: { signedIn: { firstName: "Pau", lastName: "Roca", email: "pau@example.com" } },
  async play({ canvas }) {
    await expect(await canvas.findByText("Log in on this device as Núria Serra?")).toBeVisible();
    await expect(canvas.getByText(/^Pau Roca is logged in/)).toBeVisible();
  },
};

export const Expired: Story = {
  args: { connection: { ...ENTRY, call: () => Promise.reject(refusal("device_code_invalid")) } },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent("wrong, used or expired");
  },
};
