import type { Season } from "@quiniela/domain";
import { inApp } from "@quiniela/story-kit";
import { Card, Page, useMovementWords } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import type { ReactNode } from "react";
import { TextsProvider, useT } from "../texts";
import { StandingsTable } from "./standings-table";
import { tableLabels } from "./table-texts";

const rows = [
  { id: "pau", rank: 1, movement: 1, name: "Pau", exactMatches: 14, outcomeMatches: 45, score: 292 },
  { id: "nuria", rank: 2, movement: 2, name: "Núria", exactMatches: 12, outcomeMatches: 46, score: 280 },
  { id: "jordi", rank: 3, movement: -2, name: "Jordi P.", exactMatches: 13, outcomeMatches: 41, score: 268 },
  { id: "laia", rank: 3, movement: 0, name: "Laia", exactMatches: 11, outcomeMatches: 45, score: 268 },
  { id: "serra", rank: 5, movement: -2, name: "Jordi S.", exactMatches: 9, outcomeMatches: 45, score: 252 },
];

interface TableProps {
  readonly rows: typeof rows;
  readonly pick: Season["pick"];
}

function Table({ rows: shown, pick }: TableProps): ReactNode {
  const labels = { ...tableLabels(useT(), pick), movement: useMovementWords() };
  return (
    <Page>
      <Card isFlush>
        <StandingsTable rows={shown} labels={labels} />
      </Card>
    </Page>
  );
}

const meta = {
  title: "Standings/Table",
  component: Table,
  decorators: [inApp(TextsProvider)],
  args: { rows, pick: "score" },
} satisfies Meta<typeof Table>;

export default meta;

export const WithMovementAndATie: StoryObj<typeof meta> = {};

export const WithNoExactScores: StoryObj<typeof meta> = { args: { pick: "outcome" } };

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
