import type { Meta, StoryObj } from "@storybook/react";
import { useState } from "react";
import { expect, fn } from "storybook/test";
import { Button } from "./button";
import { Dialog } from "./dialog";

export default {
  title: "UI/Dialog",
  component: Dialog,
  args: { title: "Crea una jornada", onClose: fn(), children: <p>Un diàleg és obert mentre està muntat.</p> },
} satisfies Meta<typeof Dialog>;

type Story = StoryObj<typeof Dialog>;

export const Open: Story = {};

export const LongContent: Story = {
  args: {
    title: "Resultats · Jornada 7, la que es juga entre setmana just després de festes",
    children: Array.from({ length: 30 }, (_, index) => <p key={index}>Partit {index + 1}</p>),
  },
};

export const ReturnsTheFocus: Story = {
  globals: { language: "en" },
  render: function Opener(args) {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <Button onClick={() => setOpen(true)}>Open</Button>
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
