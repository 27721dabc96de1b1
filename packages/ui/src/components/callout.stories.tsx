import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { useSay } from "../texts/say";
import { Callout, ErrorCallout } from "./callout";

export default {
  title: "UI/Callout",
  component: Callout,
  parameters: {
    samples: {
      children: {
        ca: "Aquesta data ja ha passat.",
        es: "Esa fecha ya ha pasado.",
        en: "That date has passed.",
      },
    },
  },
} satisfies Meta<typeof Callout>;

type Story = StoryObj<typeof Callout>;

export const Info: Story = {};

export const Warning: Story = { args: { tone: "warning" } };

export const Refused: Story = {
  render: function Refused() {
    const what = useSay()({
      ca: "No s'ha pogut desar.",
      es: "No se ha podido guardar.",
      en: "Could not save.",
    });
    return <ErrorCallout what={what} error={{ code: "name_too_long", params: { limit: 80 } }} />;
  },
  async play({ canvas }) {
    await expect(await canvas.findByRole("alert")).toHaveTextContent(
      "Could not save. A name can have at most 80 characters.",
    );
  },
};
