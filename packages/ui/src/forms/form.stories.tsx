import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { Button } from "../components/button";
import { TextField } from "./field";
import { Form, FormActions } from "./form";

export default {
  title: "UI/Form",
  component: Form,
} satisfies Meta<typeof Form>;

type Story = StoryObj<typeof Form>;

export const WithActions: Story = {
  args: {
    onSubmit: fn(),
    children: (
      <>
        <TextField label="Nom" onChange={fn()} />
        <FormActions>
          <Button>Cancel·la</Button>
          <Button type="submit" variant="primary">
            Desa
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
