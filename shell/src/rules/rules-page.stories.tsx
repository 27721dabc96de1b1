import {
  builtInRulesets,
  builtInTieBreaks,
  classic,
  type Ruleset,
  referenceTo,
} from "@quiniela/scoring-engine";
import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import RulesPage from "./rules-page";
import { TextsProvider } from "./texts";

export default {
  title: "Screens/Rules",
  component: RulesPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof RulesPage>;

const under = (ruleset?: Ruleset): StoryObj => ({ parameters: { host: { ruleset } } });

export const Classic: StoryObj = {
  async play({ canvas }) {
    await expect(await canvas.findByRole("row", { name: "Final 75 40" })).toBeVisible();
    await expect(canvas.queryByText(/joker|kick-off/i)).toBeNull();
  },
};

export const SignsByMatchWithJokers: StoryObj = {
  parameters: {
    host: {
      ruleset: { ...classic, tieBreaks: builtInTieBreaks.map(referenceTo) },
      game: { lock: "match", pick: "outcome", hasJokers: true },
    },
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole("row", { name: "Final 40" })).toBeVisible();
    await expect(canvas.getByText("You predicted X, with your joker")).toBeVisible();
    await expect(canvas.getByText(/^Each match locks at its kick-off/)).toBeVisible();
    await expect(canvas.queryByText(/exact score|goal error/i)).toBeNull();
  },
};

export const InTheOrganisersWords: StoryObj = {
  parameters: {
    host: {
      houseRulesVersion: "1",
      hasPaid: true,
      answer: () => ({ text: "10 € each, before the first matchday.\n\nThe winner takes <b>70%</b>." }),
    },
  },
  async play({ canvas }) {
    await expect(await canvas.findByText(/The winner takes <b>70%<\/b>/)).toBeVisible();
    await expect(canvas.getByText("You have paid")).toBeVisible();
  },
};

export const StakeNotPaid: StoryObj = { parameters: { host: { hasPaid: false } } };

export const Underdog = under(builtInRulesets.find(({ id }) => id === "underdog"));

export const AddUp = under(builtInRulesets.find(({ id }) => id === "add-up"));

export const HouseRules = under({
  ...classic,
  id: "house",
  version: 3,
  bonuses: classic.tiers.map((tier, index) => ({ ...tier, rule: index ? "home-goals" : "rare-exact" })),
  tieBreaks: builtInTieBreaks.map(referenceTo),
});
