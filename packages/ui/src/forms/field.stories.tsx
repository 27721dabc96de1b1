import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { Say } from "../texts/say";
import { Checkbox, SelectField, TextField } from "./field";

export default {
  title: "UI/Field",
  component: TextField,
  parameters: { samples: { label: { ca: "Nom", es: "Nombre", en: "Name" } } },
  args: { defaultValue: "Núria", onChange: fn() },
} satisfies Meta<typeof TextField>;

type Story = StoryObj<typeof TextField>;

export const Text: Story = {
  parameters: {
    samples: {
      hint: {
        ca: "Així et veuran els altres jugadors.",
        es: "Así te verán los demás jugadores.",
        en: "This is how the other players see you.",
      },
    },
  },
};

export const Refused: Story = {
  args: { defaultValue: "" },
  parameters: {
    samples: {
      error: {
        ca: "El nom no pot quedar buit.",
        es: "El nombre no puede quedar vacío.",
        en: "The name cannot be empty.",
      },
    },
  },
  async play({ canvas }) {
    const field = await canvas.findByRole("textbox", { name: "Name" });
    await expect(field).toBeInvalid();
    await expect(field).toHaveAccessibleDescription("The name cannot be empty.");
  },
};

export const Select: Story = {
  parameters: { samples: { label: { ca: "Idioma", es: "Idioma", en: "Language" } } },
  render: ({ label, onChange }) => (
    <SelectField
      label={label}
      value="ca"
      options={[
        { value: "ca", label: "Català" },
        { value: "es", label: "Español" },
      ]}
      onChange={onChange}
    />
  ),
};

export const Tick: Story = {
  render: () => (
    <Checkbox label={<Say ca="Espectador" es="Espectador" en="Viewer" />} defaultChecked onChange={fn()} />
  ),
};
