import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { ChartsPage } from "./charts-page";

export default {
  title: "Screens/Charts",
  component: ChartsPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const MidSeason: StoryObj = { parameters: { host: { players: 6, matches: 18 } } };

export const NoResults: StoryObj = { parameters: { host: { played: 0 } } };

export const Loading: StoryObj = { parameters: { host: { data: "loading" } } };

export const Failed: StoryObj = { parameters: { host: { data: "failed" } } };

export const LongNames: StoryObj = { parameters: { host: { hasLongNames: true } } };

export const ThousandPlayers: StoryObj = {
  parameters: { host: { players: 1000, matches: 18 } },
  async play({ canvas, userEvent }) {
    const chart = await canvas.findByRole("slider", { name: "Cumulative points" });
    await expect(chart.querySelectorAll("*").length).toBeLessThan(100);
    const drawn = [...chart.querySelectorAll("path")].map((path) => path.getAttribute("d")).join("");
    await expect(drawn.match(/M/g)).toHaveLength(1000);

    const tenth = canvas.getAllByRole("checkbox")[9] as HTMLElement;
    const name = tenth.parentElement?.querySelector("bdi")?.textContent.slice(0, 4) ?? "";
    await expect(chart).not.toHaveTextContent(name);
    await userEvent.click(tenth);
    await expect(chart).toHaveTextContent(name);
  },
};
