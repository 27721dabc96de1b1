import type { Loss } from "@quiniela/remote-contract";
import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import LossNotice from "./loss-notice";

const matches = storyPool({ played: 0, matches: 18 }).jornadas[0]?.matches ?? [];
const loss = (reason: Loss["reason"], choice: object) =>
  ({ reason, isTold: false, choice: { jornadaId: "jornada1", ...choice } }) as Loss;
const pick = (match: unknown, teamA: string, teamB: string) => ({
  kind: "pick",
  match,
  pick: { teamA, teamB },
});

const meta = {
  title: "Shell/Loss notice",
  component: LossNotice,
  decorators: [inApp(TextsProvider)],
  args: { losses: [loss("late", pick(matches[0], "2", "1"))], onSeen: fn(), onDismiss: fn() },
} satisfies Meta<typeof LossNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

export const TooLate: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent(matches[0]?.teamA ?? "");
    await userEvent.click(canvas.getByRole("button"));
    await expect(args.onDismiss).toHaveBeenCalledOnce();
  },
};

export const WholeJornada: Story = {
  args: { losses: matches.map((match) => loss("late", pick(match, "1", "0"))) },
};

export const EveryKind: Story = {
  args: {
    losses: [
      loss("late", { kind: "joker", match: matches[0] }),
      loss("late", {
        kind: "answer",
        question: { id: "champion", text: "Who will win?" },
        choices: ["Reus"],
      }),
      loss("overruled", pick(matches[1], "", "")),
      loss("gone", { kind: "pick", match: matches[2], pick: { outcome: "X" } }),
    ],
  },
};
