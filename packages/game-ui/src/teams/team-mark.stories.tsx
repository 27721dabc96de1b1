import type { Teams } from "@quiniela/domain";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { Fixture, ScoreText } from "../match/fixture";
import { TeamMark } from "./team-mark";

const BANDS = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 3'><path fill='teal' d='M0 0h3v3H0z'/><path fill='gold' d='M0 1h3v1H0z'/></svg>`;

const teams: Teams = {
  "Club Atlético de Sierrablanca": { shortName: "Sierrablanca", colours: ["#d8202c", "#ffffff"] },
  "Real Valdoria": { shortName: "Valdoria", colours: ["#ffffff", "#ffffff"] },
  "West Isles": {
    country: {
      code: "WIS",
      flag: `data:image/svg+xml,${encodeURIComponent(BANDS)}`,
      names: { ca: "Illes de Ponent", es: "Islas de Poniente", en: "West Isles" },
    },
  },
};

export default {
  title: "UI/Team mark",
  component: TeamMark,
  parameters: { host: { teams } },
  render: () => (
    <>
      <Fixture match={{ teamA: "Club Atlético de Sierrablanca", teamB: "Real Valdoria" }}>
        <ScoreText>2 – 1</ScoreText>
      </Fixture>
      <Fixture match={{ teamA: "West Isles", teamB: "FC Montclar" }}>
        <ScoreText>0 – 0</ScoreText>
      </Fixture>
    </>
  ),
} satisfies Meta<typeof TeamMark>;

export const KitsFlagAndUnknown: StoryObj<typeof TeamMark> = {
  async play({ canvas }) {
    await expect(await canvas.findByText("Sierrablanca")).toBeVisible();
  },
};
