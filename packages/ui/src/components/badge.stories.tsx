import type { Meta, StoryObj } from "@storybook/react";
import { Say } from "../texts/say";
import { Badge } from "./badge";

export default {
  title: "UI/Badge",
  component: Badge,
  parameters: {
    samples: { children: { ca: "Es tanca d'aquí a 3 h", es: "Cierra en 3 h", en: "Closes in 3 h" } },
  },
} satisfies Meta<typeof Badge>;

type Story = StoryObj<typeof Badge>;

export const Default: Story = {};

export const EveryTone: Story = {
  render: () => (
    <p>
      <Badge>
        <Say ca="Oberta" es="Abierta" en="Open" />
      </Badge>{" "}
      <Badge tone="solid">
        <Say ca="tu" es="tú" en="you" />
      </Badge>{" "}
      <Badge tone="exact">
        <Say ca="Exacte +8" es="Exacto +8" en="Exact +8" />
      </Badge>{" "}
      <Badge tone="outcome">1X2 +4</Badge>{" "}
      <Badge tone="alert">
        <Say ca="En joc" es="En juego" en="Live" />
      </Badge>{" "}
      <Badge tone="plain">0 pts</Badge>
    </p>
  ),
};
