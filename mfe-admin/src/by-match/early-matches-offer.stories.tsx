import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { TextsProvider } from "../texts";
import { EarlyMatchesOffer } from "./early-matches-offer";

const matches = [
  { teamA: "FC Montclar", teamB: "Rheinfeld 04", kickoff: "2027-02-02T20:00:00.000Z" },
  { teamA: "Real Valdoria", teamB: "Northbridge City", kickoff: "2027-03-06T15:00:00.000Z" },
];

export default {
  title: "Admin/Early matches",
  component: EarlyMatchesOffer,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof EarlyMatchesOffer>;

export const InTwoJornadas: StoryObj<typeof EarlyMatchesOffer> = {
  args: { jornadas: ["Jornada 27", "Jornada 31"].map((name) => ({ name, matches })) },
};
