import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { Say } from "../texts/say";
import { calendar } from "./icons";
import { Empty, Loaded } from "./states";

export default {
  title: "UI/States",
  component: Loaded,
  args: {
    children: () => (
      <Empty icon={calendar}>
        <Say
          ca="Encara no hi ha cap jornada."
          es="Todavía no hay ninguna jornada."
          en="There are no matchdays yet."
        />
      </Empty>
    ),
  },
} satisfies Meta<typeof Loaded>;

type Story = StoryObj<typeof Loaded>;

export const Loading: Story = { args: { from: { status: "loading" } } };

export const Failed: Story = {
  args: { from: { status: "failed", error: { code: "offline", params: {} }, retry: fn() } },
};

export const ReadyButEmpty: Story = { args: { from: { status: "ready", value: [] } } };
