import { DEFAULT_LANGUAGE, isLanguage } from "@quiniela/domain";
import { brandOf, DEFAULT_IDENTITY } from "@quiniela/identity";
import { rankPlayers } from "@quiniela/scoring-engine";
import { WIDGET_THEMES } from "@quiniela/site";
import { type StoryPoolOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import type { CSSProperties } from "react";
import { type WidgetState, WidgetView } from "./widget-view";

function rowsOf(options?: StoryPoolOptions) {
  const { scorer, players, tallies } = storyPool(options).scored;
  return rankPlayers(scorer, players, tallies);
}

const meta: Meta<WidgetState & { top?: number; variables?: Record<string, string> }> = {
  title: "Standings/Widget",
  render({ top, variables, ...state }, { globals }) {
    const language = isLanguage(globals.language) ? globals.language : DEFAULT_LANGUAGE;
    const theme = WIDGET_THEMES.find((known) => known === globals.theme) ?? "auto";
    return (
      <div style={{ maxWidth: 420, ...(variables as CSSProperties) }}>
        <WidgetView options={{ language, theme, top, season: "" }} state={state} />
      </div>
    );
  },
};

export default meta;

type Story = StoryObj<typeof meta>;

export const Table: Story = { args: { rows: rowsOf() } };

export const MatchNight: Story = {
  args: {
    rows: rowsOf(),
    provisional: Object.fromEntries(
      rowsOf()
        .slice(0, 2)
        .map(({ id }, row) => [id, row ? { points: 0, places: -1 } : { points: 8, places: 1 }]),
    ),
  },
};

export const TopTenOfAThousand: Story = { args: { rows: rowsOf({ players: 1000 }), top: 10 } };

export const LongNames: Story = { args: { rows: rowsOf({ hasLongNames: true }) } };

const period = [{ name: "Jornada 3" }, { name: "Jornada 6" }];

export const AGroupInAPeriod: Story = { args: { rows: rowsOf({ players: 4 }), group: "Vendes", period } };

export const GroupsAgainstEachOther: Story = {
  args: {
    by: "group",
    rows: [
      { id: "Vendes", rank: 1, name: "Vendes", score: 61.3, members: 12 },
      { id: "Taller", rank: 2, name: "Taller", score: 58, members: 7 },
    ],
  },
};

export const NobodyInTheGroup: Story = { args: { rows: [], group: "" } };

export const Restyled: Story = {
  args: {
    rows: rowsOf(),
    variables: {
      "--quiniela-background": "#fdf6e3",
      "--quiniela-text": "#3b2a12",
      "--quiniela-text-soft": "#6b5433",
      "--quiniela-line": "#e3d3ab",
      "--quiniela-font": "Georgia, serif",
      "--quiniela-radius": "0",
    },
  },
};

const brand = brandOf({ ...DEFAULT_IDENTITY, name: "Mundial de la Grada", accent: "#0b6b4a" });

export const Branded: Story = { args: { rows: rowsOf(), top: 5, brand } };

export const BrandedAndRestyled: Story = { args: { ...Restyled.args, top: 5, brand } };

export const Loading: Story = {};

export const NoPlayers: Story = { args: { rows: [] } };

export const Private: Story = { args: { problem: "private" } };

export const Unreachable: Story = { args: { problem: "unreachable" } };

export const OutOfDate: Story = { args: { rows: rowsOf(), top: 3, problem: "unreachable" } };

export const BadAttribute: Story = { args: { problem: "top" } };
