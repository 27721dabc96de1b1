import { inApp, type StoryPoolOptions, storyPool } from "@quiniela/story-kit";
import { Page } from "@quiniela/ui";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { emphasise } from "../series/emphasise";
import { seriesOf } from "../series/series-of";
import { TextsProvider } from "../texts";
import { ChartCard } from "./chart-card";

function season(options: StoryPoolOptions = {}) {
  const { scored, me } = storyPool(options);
  return { lines: emphasise(seriesOf(scored), me.id, []), jornadas: scored.jornadas.map(({ name }) => name) };
}

const meta = {
  title: "Charts/Chart",
  component: ChartCard,
  decorators: [inApp(TextsProvider)],
  args: { measure: "scores", ...season() },
  render: (args) => (
    <Page>
      <ChartCard {...args} />
    </Page>
  ),
} satisfies Meta<typeof ChartCard>;

export default meta;

type Story = StoryObj<typeof meta>;

export const OneJornada: Story = { args: season({ played: 1 }) };

export const WholeSeasonOfThirtyPlayers: Story = {
  args: { measure: "ranks", ...season({ players: 30, played: 17 }) },
};

export const ReadByKeyboard: Story = {
  async play({ args, canvas, userEvent }) {
    const mine = args.lines.find(({ isMine }) => isMine);
    (await canvas.findByRole("slider")).focus();
    await userEvent.keyboard("{ArrowLeft}{ArrowLeft}");
    const detail = `Jornada 4 · ${mine?.scores[3]} pts`;
    await expect(canvas.getByText(detail)).toBeVisible();
    await expect(canvas.getByRole("slider")).toHaveAttribute(
      "aria-valuetext",
      `${mine?.fullName} · ${detail}`,
    );
  },
};

export const AsTable: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Show as table" }));
    const values = canvas.getAllByRole("cell").map((cell) => Number(cell.textContent));
    await expect(values).toEqual(args.lines.flatMap(({ scores }) => scores));
  },
};
