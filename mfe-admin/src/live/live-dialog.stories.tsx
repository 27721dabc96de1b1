import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { storyOfJornada } from "../jornada-actions/story-of-jornada";
import { TextsProvider } from "../texts";
import { LiveDialog } from "./live-dialog";

export default {
  title: "Admin/Live scores",
  component: LiveDialog,
  decorators: [inApp(TextsProvider)],
  args: { onClose: fn() },
  beforeEach: () => localStorage.clear(),
} satisfies Meta<typeof LiveDialog>;

type Story = StoryObj<typeof LiveDialog>;

export const InPlay: Story = storyOfJornada("closed", { live: 2 });

export const LongNames: Story = storyOfJornada("closed", { live: 1, hasLongNames: true });

export const WithResults: Story = storyOfJornada("played");

export const Offline: Story = {
  ...storyOfJornada("closed", { matches: 1, answer: () => Promise.reject(refusal("offline")) }),
  // Any later story of an admin would try to send these taps.
  beforeEach: () => () => localStorage.clear(),
  async play({ canvas, userEvent }) {
    const [home] = await canvas.findAllByRole("button", { name: /^Goal for/ });
    await userEvent.tripleClick(home as HTMLElement);
    await expect(await canvas.findByRole("alert")).toHaveTextContent("The score is not saved yet.");
    await expect(canvas.getByRole("group")).toHaveTextContent(/3 – 0.*Not saved/);
  },
};
