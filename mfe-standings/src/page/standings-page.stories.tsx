import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { StandingsPage } from "./standings-page";

export default {
  title: "Screens/Standings",
  component: StandingsPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const MidSeason: StoryObj = {};

export const MatchNight: StoryObj = { parameters: { host: { closed: 1, live: 3 } } };

export const Signs: StoryObj = { parameters: { host: { game: { pick: "outcome" } } } };

export const BeforeAnyResult: StoryObj = { parameters: { host: { played: 0 } } };

export const NoPlayers: StoryObj = { parameters: { host: { players: 0 } } };

export const Loading: StoryObj = { parameters: { host: { data: "loading" } } };

export const Failed: StoryObj = { parameters: { host: { data: "failed" } } };

export const LongNames: StoryObj = { parameters: { host: { hasLongNames: true } } };

const adjustments: StoryHostOptions["adjustments"] = ({ members, me }) => [
  {
    id: "totals",
    reason: "Totals del full de càlcul",
    at: "2026-10-01T18:00:00.000Z",
    after: 0,
    points: Object.fromEntries(members.map(({ id }, index) => [id, 120 - 8 * index])),
  },
  {
    id: "fine",
    reason: "Quota impagada",
    at: "2027-01-10T18:00:00.000Z",
    after: 5,
    points: { [me.id]: -10 },
  },
];

export const Adjusted: StoryObj = {
  parameters: { host: { adjustments } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByText("Totals include 2 adjustments"));
    await expect(canvas.getByRole("list", { name: "Quota impagada" })).toHaveTextContent("−10");
  },
};

export const ThousandPlayers: StoryObj = {
  parameters: { host: { players: 1000 } },
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByRole("rowheader", { name: / you$/ }, { timeout: 10_000 })).toBeVisible();
    await expect(canvas.getAllByRole("rowheader")).toHaveLength(11);

    const search = canvas.getByRole("searchbox", { name: "Find a player" });
    await userEvent.type(search, "NURIA");
    for (const name of canvas.getAllByRole("rowheader")) await expect(name).toHaveTextContent("Núria");
    await userEvent.type(search, "x");
    await expect(canvas.getByRole("alert")).toHaveTextContent("Nobody has that name.");
    await userEvent.clear(search);
  },
};
