import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { Menu } from "./menu";

export default { title: "UI/Menu", component: Menu } satisfies Meta<typeof Menu>;

const edit = fn();

export const Actions: StoryObj = {
  render: () => (
    <Menu opener="Accions">
      <button type="button" onClick={edit}>
        Edita la jornada
      </button>
      <button type="button">Qui falta?</button>
    </Menu>
  ),
  async play({ canvas, userEvent }) {
    const opener = await canvas.findByRole("button", { name: "Accions" });
    await userEvent.click(opener);
    await userEvent.click(canvas.getByRole("button", { name: "Edita la jornada" }));
    await expect(edit).toHaveBeenCalledOnce();
    await expect(canvas.getByText("Qui falta?")).not.toBeVisible();
    await userEvent.click(opener);
    await expect(canvas.getByText("Qui falta?")).toBeVisible();
  },
};
