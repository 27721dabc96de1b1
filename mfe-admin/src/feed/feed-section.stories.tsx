import type { FeedStatus } from "@quiniela/feed";
import { ready } from "@quiniela/host";
import type { ReadMatch } from "@quiniela/importers/portable";
import { classic } from "@quiniela/scoring-engine";
import { inApp, refusal, STORY_NOW, type StoryHostOptions, storyPool } from "@quiniela/story-kit";
import { Page } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import FeedNotice from "./feed-notice";
import { FeedSection } from "./feed-section";

const { jornadas } = storyPool({ played: 0, closed: 1, open: 0, matches: 2 });

const FOLLOWING: FeedStatus = {
  hasToken: true,
  source: { competition: "CL", year: 2026 },
  syncedAt: new Date(STORY_NOW).toISOString(),
  nextAt: new Date(STORY_NOW + 3_600_000).toISOString(),
};

function withStatus(status: FeedStatus): StoryObj["parameters"] {
  const host: StoryHostOptions = {
    answer(path) {
      if (path.endsWith("/sync")) throw refusal("sync_too_soon", { seconds: 42 });
      return status;
    },
  };
  return { host };
}

/** The provider lists the season's matches, each changed in some way. */
function withMatches(change: (match: ReadMatch) => ReadMatch, date?: string): StoryObj["parameters"] {
  const read = jornadas.map((jornada) => ({
    ...jornada,
    date: date ?? jornada.date,
    isNamed: true,
    matches: jornada.matches.map(change),
  }));
  return withStatus({
    ...FOLLOWING,
    reading: { jornadas: read, undrawn: 0, problems: [], questions: [], counts: "matches" },
  });
}

export default {
  title: "Admin/Automatic results",
  render: (args) => (
    <Page>
      <FeedSection {...args} />
    </Page>
  ),
  decorators: [inApp(TextsProvider)],
  args: {
    target: ready({ jornadas, aliases: [], resultSources: {}, types: classic.types, now: STORY_NOW }),
    onApply: fn(),
  },
} satisfies Meta<typeof FeedSection>;

export const NotSetUp: StoryObj = { parameters: withStatus({ hasToken: false }) };

export const BadSettings: StoryObj = {
  parameters: withStatus({ hasToken: true }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Set up" }));
    await userEvent.type(canvas.getByLabelText("Competition code"), " 2026");
    await userEvent.click(canvas.getByRole("button", { name: "Save and sync" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("such as CL");
  },
};

export const AskedTooOften: StoryObj = {
  parameters: withStatus(FOLLOWING),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Sync now" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("42 s");
  },
};

export const Failing: StoryObj = {
  parameters: withStatus({ ...FOLLOWING, failure: { code: "feed_not_in_plan", params: {} } }),
};

export const FailureNotice: StoryObj = {
  ...Failing,
  render: () => <FeedNotice />,
  play: async ({ canvas }) =>
    expect(await canvas.findByRole("link", { name: "Automatic results" })).toBeVisible(),
};

export const ScoresWait: StoryObj = {
  parameters: withMatches((match) => ({ ...match, result: { teamA: 3, teamB: 1 }, isDoubtful: true })),
  play: async ({ canvas }) =>
    expect(await canvas.findAllByRole("button", { name: /^Confirm:/ })).toHaveLength(2),
};

export const NamesWait: StoryObj = {
  parameters: withMatches((match) => ({ ...match, teamA: `${match.teamA} 1909` })),
  play: async ({ canvas }) => expect(await canvas.findByText(/^2 team names/)).toBeVisible(),
};

export const OtherSeason: StoryObj = {
  parameters: withMatches((match) => match, "2020-09-16T19:00:00.000Z"),
  async play({ canvas, userEvent }) {
    await expect(await canvas.findByText(/another season's, so none is synced/)).toBeVisible();
    await userEvent.click(canvas.getByRole("button", { name: "Review" }));
    await expect(
      await canvas.findByText(/^Is this the right season\? These dates are in 2020,/),
    ).toBeVisible();
  },
};
