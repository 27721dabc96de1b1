import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { storyOfJornada } from "../jornada-actions/story-of-jornada";
import { TextsProvider } from "../texts";
import { EditDialog } from "./edit-dialog";

export default {
  title: "Admin/Edit jornada",
  component: EditDialog,
  decorators: [inApp(TextsProvider)],
  args: { onClose: fn() },
} satisfies Meta<typeof EditDialog>;

type Story = StoryObj<typeof EditDialog>;

export const LongNames: Story = storyOfJornada("open", { hasLongNames: true });

export const RemovingAPickedMatch: Story = {
  ...storyOfJornada("played", { matches: 3 }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Remove match 1" }));
    await userEvent.click(await canvas.findByRole("button", { name: /^Put back/ }));
    await expect(canvas.getAllByLabelText("Home team")).toHaveLength(3);
    await userEvent.click(canvas.getByRole("button", { name: "Remove match 3" }));
    await expect(await canvas.findByText(/and 7 predictions. Its result/)).toBeVisible();
  },
};

export const SwappingHomeAndAway: Story = {
  ...storyOfJornada("played", { matches: 1 }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Swap the sides of match 1" }));
    await userEvent.click(canvas.getByRole("button", { name: "Save changes" }));
    await expect(await canvas.findByRole("button", { name: "Turn them round" })).toBeVisible();
  },
};

export const ChangedMeanwhile: Story = {
  ...storyOfJornada("open", { matches: 1, answer: () => Promise.reject(refusal("stale_revision")) }),
  async play({ canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText("Status"), "Postponed");
    await userEvent.click(canvas.getByRole("button", { name: "Save changes" }));
    await expect(await canvas.findByRole("button", { name: /^Apply my changes/ })).toBeVisible();
  },
};

const { args: whole, parameters } = storyOfJornada("open");
const oneLocked = whole.jornada.matches.map((match, index) =>
  index === 0 ? { ...match, isLocked: true as const } : match,
);

export const ByMatch: StoryObj<typeof EditDialog> = {
  parameters,
  args: { jornada: { ...whole.jornada, lock: "match", matches: oneLocked } },
  async play({ canvas }) {
    const deadline = await canvas.findByLabelText("Deadline");
    await expect(deadline).toHaveAccessibleDescription(/only the matches with no kick-off/);
    await expect(canvas.getByText("Match 1 is closed, and a later time does not reopen it.")).toBeVisible();
  },
};
