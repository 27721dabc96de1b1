import type { LogEvent } from "@quiniela/api";
import { refusal, STORY_NOW } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import PointMovesView from "./point-moves-view";

const jornada = "Jornada 7";
const match = { teamA: "FC Montclar", teamB: "Rheinfeld 04" };
const correction = { ...match, from: { teamA: 2, teamB: 1 }, to: { teamA: 1, teamB: 1 } };
const retyping = { from: { type: "Fase de Liga" }, to: { type: "Final" } };

const CAUSES: readonly (readonly [number, LogEvent])[] = [
  [-8, { action: "results_changed", details: { jornada, changes: [correction] } }],
  [67, { action: "jornada_edited", details: { jornada, fields: ["type"], removedPicks: 0, ...retyping } }],
  [12, { action: "jornada_restored", details: { jornada } }],
  [-12, { action: "jornada_deleted", details: { jornada } }],
];

const moves = CAUSES.map(([points, event], index) => ({
  points,
  entry: { ...event, id: `entry${index}`, actor: "Montse Puig", at: new Date(STORY_NOW).toISOString() },
}));

export default {
  title: "Screens/Point moves",
  component: PointMovesView,
} satisfies Meta<typeof PointMovesView>;

export const One: StoryObj = { parameters: { host: { answer: () => ({ moves: moves.slice(0, 1) }) } } };

export const Several: StoryObj = { parameters: { host: { answer: () => ({ moves }) } } };

export const Failed: StoryObj = {
  parameters: { host: { answer: () => Promise.reject(refusal("offline")) } },
};
