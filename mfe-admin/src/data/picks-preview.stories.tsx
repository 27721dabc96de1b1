import { playersOf } from "@quiniela/domain";
import { inApp, storyPool } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { PicksPreview } from "./picks-preview";

const { jornadas } = storyPool({ played: 2, open: 0, matches: 1 });
const players = playersOf(
  ["Puig", "Serra"].map((lastName) => ({
    id: lastName,
    firstName: "Jordi",
    lastName,
    isAdmin: false,
    isViewer: false,
  })),
);
const matches = jornadas.flatMap((jornada) => jornada.matches);
const picks = new Map([
  [0, "2-1"],
  [1, "0-0"],
]);
const target = { jornadas, players, pickedIds: ["jornada2"], aliases: [] };

export default {
  title: "Admin/Preview of imported picks",
  component: PicksPreview,
  render: function Choosing(args) {
    const [choices, setChoices] = useState(args.choices);
    return <PicksPreview {...args} choices={choices} onChoose={setChoices} />;
  },
  decorators: [inApp(TextsProvider)],
  args: {
    reading: {
      players: [
        { firstName: "Laia", lastName: "Font" },
        { firstName: "Jordi", lastName: "" },
      ],
      idle: new Set(),
      matches: [...matches, { teamA: "Barça", teamB: "Inter" }].map(({ teamA, teamB }, index) => ({
        round: "",
        teamA,
        teamB,
        line: index + 2,
        picks,
      })),
      problems: [{ code: "pick_is_date", line: 5, text: "Laia, Lleida - Reus: 2026-01-02" }],
      notices: [{ code: "answered_again", line: 4, text: "Laia Font" }],
    },
    target,
    choices: {},
    isStale: false,
    onApply: fn(),
  },
} satisfies Meta<typeof PicksPreview>;

type Story = StoryObj<typeof PicksPreview>;

export const WithDoubts: Story = {};

export const NoFixturesYet: Story = { args: { target: { ...target, jornadas: [] } } };

export const Settled: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.selectOptions(await canvas.findByLabelText("Jordi"), "Jordi Serra");
    const apply = canvas.getByRole("button", { name: "Import 2 predictions" });
    await expect(apply).toBeDisabled();
    await userEvent.click(canvas.getByLabelText("Import without them"));
    await userEvent.click(apply);
    await expect(args.onApply).toHaveBeenCalledWith({
      players: [{ firstName: "Laia", lastName: "Font" }, { id: "Serra" }],
      picks: { [matches[0]?.id ?? ""]: "2-1,0-0" },
    });
  },
};
