import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { Say } from "../texts/say";
import { Button } from "./button";
import { Dialog } from "./dialog";

export default {
  title: "UI/Dialog",
  component: Dialog,
  parameters: {
    samples: { title: { ca: "Crea una jornada", es: "Crear una jornada", en: "Create matchday" } },
  },
  args: {
    onClose: fn(),
    children: (
      <p>
        <Say
          ca="Un diàleg és obert mentre està muntat."
          es="Un diálogo está abierto mientras está montado."
          en="A dialog is open while it is mounted."
        />
      </p>
    ),
  },
} satisfies Meta<typeof Dialog>;

type Story = StoryObj<typeof Dialog>;

export const Open: Story = {};

export const LongContent: Story = {
  parameters: {
    samples: {
      title: {
        ca: "Resultats · Jornada 7, la que es juga entre setmana just després de festes",
        es: "Resultados · Jornada 7, la que se juega entre semana justo después de las fiestas",
        en: "Results · Matchday 7, the one played in midweek just after the holidays",
      },
    },
  },
  args: {
    children: Array.from({ length: 30 }, (_, index) => (
      <p key={index}>
        <Say ca="Partit" es="Partido" en="Match" /> {index + 1}
      </p>
    )),
  },
};

export const ReturnsTheFocus: Story = {
  render: function Opener(args) {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>
          <Say ca="Obre" es="Abrir" en="Open" />
        </Button>
        {isOpen && <Dialog {...args} onClose={() => setOpen(false)} />}
      </>
    );
  },
  async play({ canvas, userEvent }) {
    const opener = await canvas.findByRole("button", { name: "Open" });
    await userEvent.click(opener);
    await expect(canvas.getByRole("dialog")).toContainElement(document.activeElement as HTMLElement);
    await userEvent.click(canvas.getByRole("button", { name: "Close" }));
    await expect(canvas.queryByRole("dialog")).toBeNull();
    await expect(opener).toHaveFocus();
  },
};
