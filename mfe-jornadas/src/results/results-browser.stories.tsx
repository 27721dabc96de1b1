import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import ResultsBrowser from "./results-browser";

export default {
  title: "Jornadas/Results browser",
  render: () => <ResultsBrowser />,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const Loading: StoryObj = { parameters: { host: { data: "loading" } } };
export const Failed: StoryObj = { parameters: { host: { data: "failed" } } };
export const LongNames: StoryObj = { parameters: { host: { hasLongNames: true, matches: 2 } } };

export const Browsing: StoryObj = {
  parameters: { host: { played: 2, matches: 2 } },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole("button", { name: "Next matchday" })).toBeDisabled();
    await userEvent.click(canvas.getByRole("button", { name: "Previous matchday" }));
    await expect(canvas.getByRole("heading")).toHaveTextContent("Results · Jornada 1");
    await expect(canvas.getByRole("button", { name: "Previous matchday" })).toBeDisabled();
  },
};

export const ThousandPlayers: StoryObj = {
  parameters: { host: { players: 1000, played: 1, matches: 1 } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { expanded: false }));
    await expect(canvas.getByRole("searchbox")).toBeVisible();
    await expect(canvas.getAllByRole("listitem").length).toBeLessThan(15);
  },
};
