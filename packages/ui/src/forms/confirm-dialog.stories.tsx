import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, waitFor } from "storybook/test";
import { Say } from "../texts/say";
import { ConfirmDialog } from "./confirm-dialog";

export default {
  title: "UI/Confirm dialog",
  component: ConfirmDialog,
  parameters: {
    samples: {
      title: { ca: "Vols tancar «Jornada 7»?", es: "¿Cerrar «Jornada 7»?", en: "Close Matchday 7?" },
      confirmLabel: { ca: "Tanca la jornada", es: "Cerrar jornada", en: "Close matchday" },
      failure: {
        ca: "No s'ha pogut tancar la jornada.",
        es: "No se ha podido cerrar la jornada.",
        en: "Could not close matchday.",
      },
    },
  },
  args: {
    children: (
      <p>
        <Say
          ca="Els jugadors ja no podran canviar els pronòstics."
          es="Los jugadores ya no podrán cambiar sus pronósticos."
          en="Players will no longer be able to change their predictions."
        />
      </p>
    ),
    onConfirm: fn(() => Promise.resolve()),
    onClose: fn(),
  },
} satisfies Meta<typeof ConfirmDialog>;

type Story = StoryObj<typeof ConfirmDialog>;

export const Confirmed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Close matchday" }));
    await waitFor(() => expect(args.onClose).toHaveBeenCalledOnce());
  },
};

export const Destructive: Story = {
  args: { isDestructive: true },
  parameters: {
    samples: {
      title: { ca: "Vols eliminar «Jornada 7»?", es: "¿Eliminar «Jornada 7»?", en: "Delete Matchday 7?" },
      confirmLabel: { ca: "Elimina la jornada", es: "Eliminar jornada", en: "Delete matchday" },
    },
  },
};

export const DoubleClicked: Story = {
  args: { onConfirm: fn(() => new Promise(() => undefined)) },
  async play({ args, canvas, userEvent }) {
    await userEvent.dblClick(await canvas.findByRole("button", { name: "Close matchday" }));
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Refused: Story = {
  args: { onConfirm: () => Promise.reject({ code: "offline", params: {} }) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Close matchday" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      "Could not close matchday. There is no connection to the server.",
    );
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
