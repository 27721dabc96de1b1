import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { JornadaActions } from "./jornada-actions";
import { storyOfJornada } from "./story-of-jornada";

export default {
  title: "Admin/Jornada actions",
  component: JornadaActions,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof JornadaActions>;

type Story = StoryObj<typeof JornadaActions>;

function opening(action: string, says: RegExp): Story {
  return {
    async play({ canvas, userEvent }) {
      await userEvent.click(await canvas.findByRole("button", { name: "More actions" }));
      await userEvent.click(canvas.getByRole("button", { name: action }));
      await expect(await canvas.findByText(says)).toBeVisible();
    },
  };
}

export const Open: Story = storyOfJornada("open");

export const Played: Story = storyOfJornada("played");

export const Closing: Story = { ...storyOfJornada("open"), ...opening("Close", /everyone will see them/) };

export const Reopening: Story = { ...storyOfJornada("closed"), ...opening("Reopen", /have been visible/) };

export const Deleting: Story = {
  ...storyOfJornada("played", { hasLongNames: true }),
  ...opening("Delete", /players lose points/),
};

const finished = storyOfJornada("played").args.jornada;

export const FinishedWithAVoidMatch: Story = {
  args: {
    jornada: {
      ...finished,
      matches: [...finished.matches, { id: "off", teamA: "Nord", teamB: "Sud", status: "void" }],
    },
  },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole("button", { name: "Results" })).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "More actions" }));
    await expect(canvas.getByRole("button", { name: "Edit" })).toBeVisible();
    await expect(canvas.queryByRole("button", { name: "Who is missing" })).toBeNull();
  },
};

const open = storyOfJornada("open");
const byMatch = open.args.jornada.matches.map((match, index) => ({
  ...match,
  isLocked: index < 2 || undefined,
}));
const partlyLocked = {
  ...open,
  args: { jornada: { ...open.args.jornada, id: "by-match", lock: "match" as const, matches: byMatch } },
};

export const ClosingTheRest: Story = {
  ...partlyLocked,
  ...opening("Close", /^The 2 matches that are still open/),
};

export const ReopeningAMatch: Story = {
  ...partlyLocked,
  ...opening("Reopen a match", /^It closes again at this time/),
};

export const LiveByMatch: Story = { ...partlyLocked, ...opening("Live", /^Everyone sees each goal/) };
