import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { ShowMore, useLongList } from "./long-list";

const PLAYERS = Array.from({ length: 1000 }, (_, index) => `Player ${index + 1}`);

export default {
  title: "UI/Long list",
  component: ShowMore,
} satisfies Meta<typeof ShowMore>;

type Story = StoryObj<typeof ShowMore>;

export const ThousandPlayers: Story = {
  globals: { language: "en" },
  render: function List() {
    const list = useLongList(PLAYERS, 5, (player) => player === "Player 640");
    return (
      <>
        <ul>
          {list.visible.map((player) => (
            <li key={player}>{player}</li>
          ))}
        </ul>
        <ShowMore list={list} />
      </>
    );
  },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Show more (994 left)" }));
    await expect(canvas.getAllByRole("listitem")).toHaveLength(11);
    await expect(canvas.getByText("Player 640")).toBeVisible();
  },
};
