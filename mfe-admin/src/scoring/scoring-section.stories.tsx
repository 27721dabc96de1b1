import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import ScoringSection from "./scoring-section";
import { TextsProvider } from "./texts";

export default {
  title: "Admin/Scoring",
  component: ScoringSection,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof ScoringSection>;

export const Replayed: StoryObj = {
  parameters: { host: { players: 40, hasLongNames: true } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("radio", { name: /Add-up/ }));
    await expect(await canvas.findByText(/players change position/)).toBeVisible();
  },
};

export const BeforeAnyResult: StoryObj = {
  parameters: { host: { played: 0 } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("radio", { name: /Close call/ }));
    await expect(await canvas.findByText(/no results yet/)).toBeVisible();
  },
};

export const Mistakes: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Adjust points and rules" }));
    await expect(canvas.getByRole("button", { name: "Remove: League phase" })).toBeDisabled();

    await userEvent.click(canvas.getAllByRole("button", { name: "Add" })[0] as HTMLElement);
    await expect(canvas.getByText(/^It would never pay here/)).toBeVisible();

    await userEvent.type(canvas.getAllByLabelText("Final")[1] as HTMLElement, ".5");
    await expect(
      canvas.getByText(/^Tiers › Right outcome \(1X2\) › Final: Enter a whole number/),
    ).toBeVisible();
  },
};

export const InOutcomes: StoryObj = {
  parameters: { host: { played: 0, game: { pick: "outcome" } } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Adjust points and rules" }));
    await expect(canvas.getByText(/^It needs scores/)).toBeVisible();
    await expect(canvas.getByLabelText("Add a tier")).toHaveTextContent(/^Against the crowd$/);

    await userEvent.click(canvas.getByRole("button", { name: "Remove: Right outcome (1X2)" }));
    await expect(canvas.getByText(/nobody would score/)).toBeVisible();
  },
};
