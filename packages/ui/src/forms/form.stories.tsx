import type { Meta, StoryObj } from "@storybook/react";
import type { ReactNode } from "react";
import { expect, fn } from "storybook/test";
import { Button } from "../components/button";
import { Say, useSay } from "../texts/say";
import { TextField } from "./field";
import { Form, FormActions } from "./form";

export default {
  title: "UI/Form",
  component: Form,
} satisfies Meta<typeof Form>;

type Story = StoryObj<typeof Form>;

function NameField(): ReactNode {
  return <TextField label={useSay()({ ca: "Nom", es: "Nombre", en: "Name" })} onChange={fn()} />;
}

export const WithActions: Story = {
  args: {
    onSubmit: fn(),
    children: (
      <>
        <NameField />
        <FormActions>
          <Button>
            <Say ca="Cancel·la" es="Cancelar" en="Cancel" />
          </Button>
          <Button type="submit" variant="primary">
            <Say ca="Desa" es="Guardar" en="Save" />
          </Button>
        </FormActions>
      </>
    ),
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(await canvas.findByRole("textbox"), "Núria{Enter}");
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};
