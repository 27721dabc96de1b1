import type { LogEntry, LogEvent } from "@quiniela/api";
import { classic } from "@quiniela/scoring-engine";
import { refusal, STORY_NOW, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import LogView from "./log-view";

const HOUR = 3_600_000;

function entries(jornada: string, actor: string): LogEntry[] {
  const match = { teamA: "FC Montclar", teamB: "Rheinfeld 04" };
  const [win, draw] = [
    { teamA: 2, teamB: 1 },
    { teamA: 0, teamB: 0 },
  ];
  const events: LogEvent[] = [
    {
      action: "results_changed",
      details: {
        jornada,
        changes: [
          { ...match, from: win, to: draw },
          { teamA: "Real Valdoria", teamB: "Northbridge City", from: draw, to: null },
        ],
      },
    },
    { action: "results_changed", details: { jornada, changes: [{ ...match, from: null, to: win }] } },
    { action: "jornada_reopened", details: { jornada } },
    { action: "match_reopened", details: { jornada, ...match } },
    {
      action: "season_edited",
      details: {
        season: "2026-27",
        fields: ["lock", "pick", "hasJokers"],
        lock: "match",
        pick: "outcome",
        hasJokers: true,
      },
    },
    { action: "jornada_closed", details: { jornada } },
    { action: "jornada_edited", details: { jornada, fields: ["date", "matches"], removedPicks: 7 } },
    { action: "jornada_created", details: { jornada } },
    { action: "jornada_deleted", details: { jornada } },
    { action: "jornada_restored", details: { jornada } },
    { action: "roles_changed", details: { member: "Pau Serra", isAdmin: false, isViewer: true } },
    { action: "member_removed", details: { member: "Oriol Vidal" } },
    { action: "member_restored", details: { member: "Oriol Vidal" } },
    {
      action: "members_merged",
      details: {
        member: "Oriol",
        into: "Oriol Vidal",
        picks: { moved: 18, shared: 1 },
        answers: { moved: 0, shared: 0 },
      },
    },
    { action: "season_edited", details: { season: "2026-27", fields: ["name", "minutes"] } },
    { action: "fixtures_imported", details: { created: ["Jornada 1", "Jornada 2"], changed: [] } },
    {
      action: "ruleset_changed",
      details: { season: "2026-27", from: classic, to: { ...classic, id: "house" } },
    },
    { action: "season_created", details: { season: "2026-27" } },
  ];
  return events.map((event, index) => ({
    ...event,
    id: `entry${index}`,
    actor,
    at: new Date(STORY_NOW - index * 7 * HOUR).toISOString(),
  }));
}

function answering(answer: StoryHostOptions["answer"]): StoryObj {
  return { parameters: { host: { answer } } };
}

export default {
  title: "Screens/Log",
  component: LogView,
} satisfies Meta<typeof LogView>;

export const EveryKindOfEntry: StoryObj = {
  ...answering(() => ({ items: entries("Jornada 7", "Montse Puig"), totalPages: 2 })),
  async play({ canvas }) {
    await expect(
      await canvas.findByText("Montse Puig changed the deadline and the matches of Jornada 7."),
    ).toBeVisible();
    await expect(canvas.getByText("FC Montclar – Rheinfeld 04: 0\u20110 (was 2\u20111)")).toBeVisible();
    await expect(canvas.getByText("Real Valdoria – Northbridge City: cleared (was 0\u20110)")).toBeVisible();
  },
};

export const LongNames = answering(() => ({
  items: entries(
    "Jornada 7 · la que es juga entre setmana just després de festes",
    "Maximiliana Puig-Wolfeschlegelsteinhausen",
  ),
  totalPages: 1,
}));

export const Empty = answering(() => ({ items: [], totalPages: 0 }));

export const Loading = answering(() => new Promise(() => undefined));

export const Failed = answering(() => Promise.reject(refusal("offline")));
