import type { Meta, StoryObj } from "@storybook/react";
import { Say } from "../texts/say";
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
        <h2>
          <Say ca="Com es puntua" es="Cómo se puntúa" en="How points work" />
        </h2>
        <p>
          <Say
            ca="Un resultat exacte val més que encertar només qui guanya."
            es="Un resultado exacto vale más que acertar solo quién gana."
            en="An exact score is worth more than just the winner."
          />
        </p>
      </>
    ),
  },
};

export const Flush: Story = {
  args: {
    isFlush: true,
    children: (
      <p>
        <Say
          ca="El contingut arriba fins a la vora."
          es="El contenido llega hasta el borde."
          en="The content reaches the edge."
        />
      </p>
    ),
  },
};
