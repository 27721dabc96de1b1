import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { drawRecap } from "./draw-recap";
import LatestRecap from "./latest-recap";
import RecapPage from "./recap-page";
import { TextsProvider } from "./texts";

export default {
  title: "Screens/Recap",
  component: RecapPage,
  args: { jornadaId: "" },
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const Latest: StoryObj = {};

export const LongNames: StoryObj = { parameters: { host: { hasLongNames: true } } };

export const ThousandPlayers: StoryObj = { parameters: { host: { players: 1000, played: 2 } } };

export const NobodyScored: StoryObj = { parameters: { host: { players: 4, played: 1, matches: 1 } } };

export const NotFinished: StoryObj = { args: { jornadaId: "jornada7" } };

export const BelowTheTable: StoryObj = { render: () => <LatestRecap /> };

async function showPicture(holder: HTMLElement | null): Promise<void> {
  const canvas = await drawRecap(
    {
      title: "Vuitens de final · tornada, la que es juga entre setmana",
      season: "2026-27",
      highlights: [
        {
          kind: "winner",
          label: "Guanyen la jornada",
          names: "Núria, Pau i Jordi S.",
          detail: "90 punts per cap",
        },
        {
          kind: "lone",
          label: "L'encert en solitari",
          names: "W".repeat(40),
          detail: "Nordvik 3 – 3 Valdemar",
        },
      ],
      topLabel: "Al capdavant",
      top: [{ rank: 1, names: "Maximiliana de les Mercès, Pau, Laia i 12 més", points: "1292 pts" }],
      caveat: "Queda 1 partit ajornat per jugar.",
    },
    DEFAULT_IDENTITY,
  );
  canvas.style.maxWidth = "min(100%, 30rem)";
  holder?.replaceChildren(canvas);
}

export const Picture: StoryObj = {
  render: () => <div ref={(holder) => void showPicture(holder)} />,
  async play({ canvas }) {
    await expect(await canvas.findByText("", { selector: "canvas" })).toHaveAttribute("width", "1080");
  },
};
