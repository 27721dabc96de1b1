import type { Outcome } from "@quiniela/scoring-engine";
import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { OutcomeButtons } from "./outcome-buttons";

const meta = {
  title: "UI/Outcome buttons",
  component: OutcomeButtons,
  args: { match: { teamA: "Reus", teamB: "Olot" }, value: undefined, onChange: fn() },
} satisfies Meta<typeof OutcomeButtons>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unsaved: Story = { args: { value: "X" } };
export const Saved: Story = { args: { value: "1", isSaved: true } };

export const Choosing: Story = {
  render: function Choosing(args) {
    const [value, setValue] = useState<Outcome | null>(null);
    return <OutcomeButtons {...args} value={value ?? undefined} onChange={setValue} />;
  },
  async play({ canvas, userEvent }) {
    const away = await canvas.findByRole("button", { name: /Olot/ });
    await userEvent.dblClick(away);
    await expect(away).toHaveAttribute("aria-pressed", "true");
    await userEvent.click(away);
    await expect(away).toHaveAttribute("aria-pressed", "false");
  },
};
