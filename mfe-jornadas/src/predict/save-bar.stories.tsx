import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { TextsProvider } from "../texts";
import { SaveBar } from "./save-bar";

const meta = {
  title: "Jornadas/Save bar",
  component: SaveBar,
  decorators: [inApp(TextsProvider)],
  args: { unsaved: 0, missing: 15, isSaving: false },
} satisfies Meta<typeof SaveBar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const MatchesToGo: Story = {};
export const Unsaved: Story = { args: { unsaved: 3 } };
export const AllSaved: Story = { args: { missing: 0 } };
