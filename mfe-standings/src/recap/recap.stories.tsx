import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { inApp } from "@quiniela/story-kit";
import { type Sample, useSay } from "@quiniela/ui/say";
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

function crowdedRecap(say: (sample: Sample) => string): Parameters<typeof drawRecap>[0] {
  return {
    title: "Vuitens de final · tornada, la que es juga entre setmana",
    season: "2026-27",
    highlights: [
      {
        kind: "winner",
        label: say({ ca: "Guanyen la jornada", es: "Ganan la jornada", en: "Matchday winners" }),
        names: "Núria, Pau, Jordi S.",
        detail: say({ ca: "90 punts per cap", es: "90 puntos por cabeza", en: "90 points each" }),
      },
      {
        kind: "lone",
        label: say({ ca: "L'encert en solitari", es: "El acierto en solitario", en: "The lone hit" }),
        names: "W".repeat(40),
        detail: "Nordvik 3 – 3 Valdemar",
      },
    ],
    topLabel: say({ ca: "Al capdavant", es: "En cabeza", en: "At the top" }),
    top: [{ rank: 1, names: "Maximiliana de les Mercès, Pau, Laia, Oriol", points: "1292 pts" }],
    caveat: say({
      ca: "Queda 1 partit ajornat.",
      es: "Queda 1 partido aplazado.",
      en: "1 postponed match is left.",
    }),
  };
}

export const Picture: StoryObj = {
  render: function Picture() {
    const recap = crowdedRecap(useSay());
    async function show(holder: HTMLElement | null): Promise<void> {
      const canvas = await drawRecap(recap, DEFAULT_IDENTITY);
      canvas.style.maxWidth = "min(100%, 30rem)";
      holder?.replaceChildren(canvas);
    }
    return <figure aria-label={recap.topLabel} ref={(holder) => void show(holder)} />;
  },
  async play({ canvas }) {
    await expect(await canvas.findByText("", { selector: "canvas" })).toHaveAttribute("width", "1080");
  },
};
