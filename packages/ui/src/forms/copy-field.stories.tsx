import type { Meta, StoryObj } from "@storybook/react";
import { CopyField } from "./copy-field";

export default {
  title: "UI/Copy field",
  component: CopyField,
  parameters: { samples: { label: { ca: "Enllaç", es: "Enlace", en: "Link" } } },
  args: { text: "https://pool.example.com/join#k3Jd8sLq0PzX7vBn2MwYt5RcHa9FgE1u" },
} satisfies Meta<typeof CopyField>;

export const Link: StoryObj<typeof CopyField> = {};

export const ForAChat: StoryObj<typeof CopyField> = {
  parameters: {
    samples: {
      hint: {
        ca: "Enganxa'l al xat del grup.",
        es: "Pégalo en el chat del grupo.",
        en: "Paste it into the group's chat.",
      },
    },
  },
  args: { share: { text: "Quiniela" } },
  beforeEach() {
    Object.defineProperty(navigator, "share", { value: () => Promise.resolve(), configurable: true });
    return () => void Reflect.deleteProperty(navigator, "share");
  },
};
