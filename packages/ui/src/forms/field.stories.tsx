import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { Checkbox, SelectField, TextField } from "./field";

export default {
  title: "UI/Field",
  component: TextField,
  args: { label: "Nom", defaultValue: "Núria", onChange: fn() },
} satisfies Meta<typeof TextField>;

type Story = StoryObj<typeof TextField>;

export const Text: Story = { args: { hint: "Així et veuran els altres jugadors." } };

export const Refused: Story = {
  args: { defaultValue: "", error: "El nom no pot quedar buit." },
  async play({ canvas }) {
    const field = await canvas.findByRole("textbox", { name: "Nom" });
    await expect(field).toBeInvalid();
    await expect(field).toHaveAccessibleDescription("El nom no pot quedar buit.");
  },
};

export const Select: Story = {
  render: ({ onChange }) => (
    <SelectField
      label="Idioma"
      value="ca"
      options={[
        { value: "ca", label: "Català" },
        { value: "es", label: "Español" },
      ]}
      onChange={onChange}
    />
  ),
};

export const Tick: Story = { render: () => <Checkbox label="Espectador" defaultChecked onChange={fn()} /> };
