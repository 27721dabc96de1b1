import type { Meta, StoryObj } from "@storybook/react";
import { Card } from "./card";

export default {
  title: "UI/Card",
  component: Card,
} satisfies Meta<typeof Card>;

type Story = StoryObj<typeof Card>;

export const Padded: Story = {
  args: {
    children: (
      <>
        <h2>Com es puntua</h2>
        <p>Un resultat exacte val més que encertar només qui guanya.</p>
      </>
    ),
  },
};

export const Flush: Story = {
  args: {
    isFlush: true,
    children: <p>El contingut arriba fins a la vora.</p>,
  },
};
