import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { Callout, ErrorCallout } from "./callout";

export default {
  title: "UI/Callout",
  component: Callout,
  args: { children: "Aquesta data ja ha passat." },
} satisfies Meta<typeof Callout>;

type Story = StoryObj<typeof Callout>;

export const Info: Story = {};

export const Warning: Story = { args: { tone: "warning" } };

export const Refused: Story = {
  globals: { language: "en" },
  render: () => (
    <ErrorCallout what="Could not save." error={{ code: "name_too_long", params: { limit: 80 } }} />
  ),
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      "Could not save. A name can have at most 80 characters.",
    );
  },
};
