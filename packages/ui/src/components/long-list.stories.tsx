import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { ShowMore, useLongList } from "./long-list";

const PLAYERS = Array.from({ length: 1000 }, (_, index) => `Pau ${index + 1}`);

export default {
  title: "UI/Long list",
  component: ShowMore,
} satisfies Meta<typeof ShowMore>;

type Story = StoryObj<typeof ShowMore>;

export const ThousandPlayers: Story = {
  render: function List() {
    const list = useLongList(PLAYERS, 5, (player) => player === "Pau 640");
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
    await expect(canvas.getByText("Pau 640")).toBeVisible();
  },
};
