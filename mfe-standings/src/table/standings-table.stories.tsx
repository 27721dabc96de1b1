import { Card, Page } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { StandingsTable } from "./standings-table";

const rows = [
  { id: "pau", rank: 1, movement: 1, name: "Pau", exactMatches: 14, outcomeMatches: 45, score: 292 },
  { id: "nuria", rank: 2, movement: 2, name: "Núria", exactMatches: 12, outcomeMatches: 46, score: 280 },
  { id: "jordi", rank: 3, movement: -2, name: "Jordi P.", exactMatches: 13, outcomeMatches: 41, score: 268 },
  { id: "laia", rank: 3, movement: 0, name: "Laia", exactMatches: 11, outcomeMatches: 45, score: 268 },
  { id: "serra", rank: 5, movement: -2, name: "Jordi S.", exactMatches: 9, outcomeMatches: 45, score: 252 },
];

const meta = {
  title: "Standings/Table",
  component: StandingsTable,
  args: {
    rows,
    labels: {
      title: "Classificació",
      rank: "Posició",
      name: "Jugador",
      counts: { exactMatches: "Exactes", outcomeMatches: "1X2" },
      points: "Punts",
      provisional: "en joc, ja inclosos",
      movement: (places) => (places > 0 ? `puja ${places}` : `baixa ${-places}`),
    },
  },
  render: (args) => (
    <Page>
      <Card isFlush>
        <StandingsTable {...args} />
      </Card>
    </Page>
  ),
} satisfies Meta<typeof StandingsTable>;

export default meta;

export const WithMovementAndATie: StoryObj<typeof meta> = {};

export const WithNoExactScores: StoryObj<typeof meta> = {
  args: { labels: { ...meta.args.labels, counts: { outcomeMatches: "Signes" } } },
};

export const LongNamesAndLargeNumbers: StoryObj<typeof meta> = {
  args: {
    rows: rows.map((row) => ({
      ...row,
      name: `${row.name} Wolfeschlegelsteinhausen`,
      rank: row.rank + 990,
      movement: row.movement * 123,
      score: row.score + 1000,
    })),
  },
};
