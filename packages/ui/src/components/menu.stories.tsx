import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor } from "storybook/test";
import { Say } from "../texts/say";
import { Menu } from "./menu";

export default { title: "UI/Menu", component: Menu } satisfies Meta<typeof Menu>;

const edit = fn();

export const Actions: StoryObj = {
  render: () => (
    <Menu opener={<Say ca="Accions" es="Acciones" en="Actions" />}>
      <button type="button" onClick={edit}>
        <Say ca="Edita la jornada" es="Editar la jornada" en="Edit matchday" />
      </button>
      <button type="button">
        <Say ca="Qui falta?" es="¿Quién falta?" en="Who is missing?" />
      </button>
    </Menu>
  ),
  async play({ canvas, userEvent }) {
    const opener = await canvas.findByRole("button", { name: "Actions" });
    await userEvent.click(opener);
    await userEvent.click(canvas.getByRole("button", { name: "Edit matchday" }));
    await expect(edit).toHaveBeenCalledOnce();
    await waitFor(() => expect(opener).toHaveAttribute("aria-expanded", "false"));
    await expect(canvas.queryByText("Who is missing?")).toBeNull();
    await expect(opener).toHaveFocus();
    await userEvent.click(opener);
    await expect(canvas.getByText("Who is missing?")).toBeVisible();
  },
};
