import type { Jornada, Match } from "@quiniela/domain";
import { readSheet, type Sheet } from "@quiniela/scoring-engine";
import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { TextsProvider } from "../texts";
import { MatchCard } from "./match-card";
import { pickLines } from "./pick-lines";

const { jornadas, sheets, scorer, scored, me } = storyPool({ players: 12 });
const jornada = jornadas[0] as Jornada;
const played = jornada.matches[0] as Match;
const picks = readSheet(sheets[jornada.id] as Sheet, scored.players)(played.id);

const meta = {
  title: "Jornadas/Match card",
  component: MatchCard,
  decorators: [inApp(TextsProvider)],
  args: { pool: picks.pool, myId: me.id, noResult: "–" },
} satisfies Meta<typeof MatchCard>;
export default meta;

function showing(changes: Partial<Match>): StoryObj<typeof meta> {
  const match = { ...played, ...changes };
  return { args: { match, lines: pickLines(scorer, jornada, match, scored.players, picks) } };
}

export const Played = showing({ result: { teamA: 1, teamB: 1 } });
export const Live = showing({ result: undefined, live: { teamA: 1, teamB: 0 } });
export const Awaited = showing({ result: undefined });
export const Postponed = showing({ result: undefined, status: "postponed" });
export const Void = showing({ result: undefined, status: "void" });

export const Folded: StoryObj<typeof meta> = { args: { ...Played.args, canFold: true } };

export const EnteredByOthers: StoryObj<typeof meta> = {
  args: {
    match: played,
    lines: pickLines(scorer, jornada, played, scored.players, picks, (_, id) =>
      id === me.id ? "organiser" : "import",
    ),
  },
};
