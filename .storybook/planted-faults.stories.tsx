import { Say } from "@quiniela/ui/say";
import type { Meta, StoryObj } from "@storybook/react";

/** Stories that are wrong on purpose, to prove that the tests catch each kind of fault. No sidebar lists them. */
export default {
  title: "Planted faults",
  tags: ["planted-fault", "!dev", "!autodocs"],
} satisfies Meta;

export const FailingPlay: StoryObj = {
  render: () => <p>Nothing to press</p>,
  play({ canvas }) {
    canvas.getByRole("button", { name: "Planted" });
  },
};

export const FailingRender: StoryObj = {
  render() {
    throw new Error("Planted");
  },
};

export const UnnamedButton: StoryObj = {
  // oxlint-disable-next-line jsx-a11y/control-has-associated-label -- This is the fault.
  render: () => <button type="button" />,
};

export const FaintInTheDark: StoryObj = {
  render: () => <p style={{ color: "#222" }}>Dark on dark</p>,
};

export const FixedLanguage: StoryObj = {
  globals: { language: "en" },
  render: () => <Say ca="Hola" es="Buenas" en="Hello" />,
};
