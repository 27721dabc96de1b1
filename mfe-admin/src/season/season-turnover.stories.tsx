import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { SeasonTurnover } from "./season-turnover";

export default {
  title: "Admin/New season",
  component: SeasonTurnover,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const WhileUnderWay: StoryObj = {
  parameters: { host: { closed: 1, open: 2 } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Start a new season" }));
    await expect(canvas.getByLabelText("Name of the new season")).toHaveValue("2027-28");
    await expect(canvas.getByText(/^2 open matchdays/)).toBeVisible();
    await expect(canvas.getByText(/^4 matches have no result/)).toBeVisible();
  },
};

export const UndoRefused: StoryObj = {
  parameters: {
    host: {
      played: 0,
      open: 0,
      finishedSeasons: [{ id: "last", name: "2025-26", isPublic: false, revision: 2 }],
      answer: () => Promise.reject(refusal("season_not_empty")),
    },
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Undo this season" }));
    await userEvent.click(canvas.getByRole("button", { name: "Go back" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("already has matchdays");
  },
};
