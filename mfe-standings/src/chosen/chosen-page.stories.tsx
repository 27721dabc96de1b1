import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { StandingsPage } from "../page/standings-page";
import { TextsProvider } from "../texts";

export default {
  title: "Screens/Standings/Other tables",
  component: StandingsPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

const groups = ["Vendes", "Taller", "Recursos humans"];

const at = (path: string, host?: StoryHostOptions): StoryObj => ({
  parameters: { host: { path: `/clasificacion/${path}`, ...host } },
});

export const OneMatchday = at("jornada");

export const MatchdayInPlay = at("jornada", { closed: 1, live: 3, groups });

export const MatchdayNotStarted = at("jornada/jornada7");

export const AMonth = at("periodo", { groups });

export const AnyPeriod = at("periodo/jornada2/jornada3/grupos", { groups });

export const NoSuchGroup = at("grupo/magatzem", { groups });

export const LongGroupNames = at("grupos", {
  groups: groups.map((name) => `${name} de la delegació de Sant Sadurní d'Anoia`),
});

export const FromGroupsToOne: StoryObj = {
  ...at("grupos", { groups }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("link", { name: "Taller" }));
    await expect(await canvas.findByRole("link", { name: "Laia" })).toBeVisible();
    await expect(canvas.getByLabelText("Who")).toHaveValue("Taller");
  },
};
