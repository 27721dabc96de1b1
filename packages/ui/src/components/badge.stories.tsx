import type { Meta, StoryObj } from "@storybook/react";
import { Badge } from "./badge";

export default {
  title: "UI/Badge",
  component: Badge,
  args: { children: "Es tanca d'aquí a 3 h" },
} satisfies Meta<typeof Badge>;

type Story = StoryObj<typeof Badge>;

export const Default: Story = {};

export const EveryTone: Story = {
  render: () => (
    <p>
      <Badge>Oberta</Badge> <Badge tone="solid">tu</Badge> <Badge tone="exact">Exacte +8</Badge>{" "}
      <Badge tone="outcome">1X2 +4</Badge> <Badge tone="alert">En joc</Badge>{" "}
      <Badge tone="plain">0 pts</Badge>
    </p>
  ),
};
