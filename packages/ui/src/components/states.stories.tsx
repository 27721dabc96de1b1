import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { calendar } from "./icons";
import { Empty, Loaded } from "./states";

export default {
  title: "UI/States",
  component: Loaded,
  args: { children: () => <Empty icon={calendar}>Encara no hi ha cap jornada.</Empty> },
} satisfies Meta<typeof Loaded>;

type Story = StoryObj<typeof Loaded>;

export const Loading: Story = { args: { from: { status: "loading" } } };

export const Failed: Story = {
  args: { from: { status: "failed", error: { code: "offline", params: {} }, retry: fn() } },
};

export const ReadyButEmpty: Story = { args: { from: { status: "ready", value: [] } } };
