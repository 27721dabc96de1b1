import { typedFrom } from "@quiniela/domain";
import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { ScoreBoxes } from "./score-boxes";

export default {
  title: "UI/Score boxes",
  component: ScoreBoxes,
  args: {
    match: { teamA: "FC Montclar", teamB: "Rheinfeld 04" },
    value: { teamA: "", teamB: "" },
    onChange: fn(),
  },
} satisfies Meta<typeof ScoreBoxes>;

type Story = StoryObj<typeof ScoreBoxes>;

export const Blank: Story = {};

export const Saved: Story = { args: { value: { teamA: "2", teamB: "1" }, isSaved: true } };

export const HalfFilled: Story = { args: { value: { teamA: "2", teamB: "" }, isIncomplete: true } };

export const ByKeyboard: Story = {
  render: function TwoMatches({ match }) {
    const [first, setFirst] = useState(typedFrom(undefined));
    const [second, setSecond] = useState(typedFrom(undefined));
    return (
      <form style={{ display: "grid", gap: "var(--space-2)" }}>
        <ScoreBoxes match={match} value={first} onChange={setFirst} />
        <ScoreBoxes
          match={{ teamA: "Real Valdoria", teamB: "Northbridge City" }}
          value={second}
          onChange={setSecond}
        />
      </form>
    );
  },
  async play({ canvas, step, userEvent }) {
    const boxes = await canvas.findAllByRole<HTMLInputElement>("textbox");
    const typed = () => boxes.map(({ value }) => value);

    await step("A digit moves on, and a letter is ignored", async () => {
      boxes[0]?.focus();
      await userEvent.keyboard("2x10");
      await expect(typed()).toEqual(["2", "1", "0", ""]);
      await expect(boxes[3]).toHaveFocus();
    });
    await step("Backspace in an empty box moves back, where a digit replaces the last", async () => {
      await userEvent.keyboard("{Backspace}3");
      await expect(typed()).toEqual(["2", "1", "3", ""]);
    });
    await step("Ten or more goals", async () => {
      boxes[1]?.focus();
      await userEvent.keyboard("{ArrowRight}0");
      await expect(typed()).toEqual(["2", "10", "3", ""]);
    });
  },
};
