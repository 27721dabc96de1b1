import type { Jornada } from "@quiniela/domain";
import { inApp, refusal, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { PredictionForm } from "./prediction-form";

const { jornadas, picks, season } = storyPool({ played: 0 });
const jornada = jornadas[0] as Jornada;
const { matches } = jornada;
const [first = "", , third = "", fourth = ""] = matches.map(({ id }) => id);

const meta = {
  title: "Jornadas/Prediction form",
  component: PredictionForm,
  decorators: [inApp(TextsProvider)],
  args: {
    jornada,
    matches,
    lockedRow: () => null,
    season,
    picks,
    drafts: {},
    joker: {},
    isSaving: false,
    onPick: fn(),
    onJoker: fn(),
    onSave: fn(),
  },
} satisfies Meta<typeof PredictionForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Blank: Story = { args: { picks: {} } };
export const EnteredByTheOrganiser: Story = { args: { marks: { [first]: "organiser" } } };
export const Unsaved: Story = { args: { drafts: { [third]: { teamA: "2", teamB: "1" } } } };
export const Saving: Story = { args: { ...Unsaved.args, isSaving: true } };
export const Offline: Story = { args: { ...Unsaved.args, error: refusal("offline") } };
export const AllSaved: Story = {
  args: { matches: matches.slice(0, 2), season: { ...season, minutes: 120 } },
};

export const JokerAwaitsAPick: Story = {
  args: { season: { ...season, hasJokers: true }, joker: { held: first, draft: fourth } },
};

export const UnsavedSign: Story = {
  args: {
    season: { ...season, pick: "outcome" },
    picks: { [first]: { outcome: "1" } },
    drafts: { [third]: { outcome: "X" } },
  },
};

export const PostponedAndReopened: Story = {
  args: {
    matches: matches.map((match) =>
      match.id === first
        ? { ...match, status: "postponed", reopened: { by: "Montse Ferrer", at: jornada.date } }
        : match,
    ),
  },
};

export const HalfFilled: Story = {
  args: { drafts: { [fourth]: { teamA: "2", teamB: "" } } },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent(matches[3]?.teamA ?? "");
  },
};
