import { inApp, refusal, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { PredictionForm } from "./prediction-form";

const { jornadas, picks } = storyPool({ played: 0 });
const { matches = [], date = "" } = jornadas[0] ?? {};
const [first = "", , third = "", fourth = ""] = matches.map(({ id }) => id);

const meta = {
  title: "Jornadas/Prediction form",
  component: PredictionForm,
  decorators: [inApp(TextsProvider)],
  args: {
    matches,
    deadline: date,
    minutes: 90,
    picks,
    drafts: {},
    isSaving: false,
    onType: fn(),
    onSave: fn(),
  },
} satisfies Meta<typeof PredictionForm>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Blank: Story = { args: { picks: {} } };
export const PartlySaved: Story = {};
export const EnteredByTheOrganiser: Story = { args: { marks: { [first]: "organiser" } } };
export const Unsaved: Story = { args: { drafts: { [third]: { teamA: "2", teamB: "1" } } } };
export const Saving: Story = { args: { ...Unsaved.args, isSaving: true } };
export const Offline: Story = { args: { ...Unsaved.args, error: refusal("offline") } };
export const AllSaved: Story = { args: { matches: matches.slice(0, 2), minutes: 120 } };

export const HalfFilled: Story = {
  args: { drafts: { [fourth]: { teamA: "2", teamB: "" } } },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent(matches[3]?.teamA ?? "");
  },
};
