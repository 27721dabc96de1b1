import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { RemoteFailed } from "./remote-failed";

const meta = {
  title: "Shell/Failed remote",
  component: RemoteFailed,
  decorators: [inApp(TextsProvider)],
  args: { onRetry: fn() },
} satisfies Meta<typeof RemoteFailed>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unreachable: Story = { args: { failure: "unreachable" } };
export const Timeout: Story = { args: { failure: "timeout" } };
export const Invalid: Story = { args: { failure: "invalid" } };
export const Incompatible: Story = { args: { failure: "incompatible" } };
export const UnmetNeeds: Story = {
  args: { failure: "incompatible", lacks: { remote: "chat", needs: "pool.transfers" } },
};
export const Crashed: Story = { args: { failure: "crashed" } };
