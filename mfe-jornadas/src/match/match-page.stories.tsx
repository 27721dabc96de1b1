import type { Jornada, Match } from "@quiniela/domain";
import { inApp, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { TextsProvider } from "../texts";
import MatchPage from "./match-page";

export default {
  title: "Screens/Match",
  component: MatchPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof MatchPage>;

type Story = StoryObj<typeof MatchPage>;

function showing(options: StoryHostOptions, changes: Partial<Match> = {}): Story {
  const host = { played: 1, closed: 1, open: 0, live: 2, players: 12, ...options };
  const last = storyPool(host).jornadas.at(-1) as Jornada;
  const match = { ...(last.matches[1] as Match), ...changes };
  return {
    args: { jornada: { ...last, matches: last.matches.with(1, match) }, match },
    parameters: { host },
  };
}

export const Live: Story = showing({ game: { hasJokers: true } });
export const Signs: Story = showing({ game: { pick: "outcome" } });
export const BeforeKickOff: Story = showing({ live: 0 });
export const Played: Story = showing({ closed: 0 });
export const Void: Story = showing({ live: 0 }, { status: "void" });
export const Hidden: Story = showing({ closed: 0, open: 1, live: 0 });
export const LongNames: Story = showing({ hasLongNames: true, players: 4 });
export const ThousandPlayers: Story = showing({ players: 1000, matches: 2 });
export const Failed: Story = showing({ data: "failed" });
