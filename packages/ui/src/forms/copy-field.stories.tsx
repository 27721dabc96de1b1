import type { Meta, StoryObj } from "@storybook/react";
import { CopyField } from "./copy-field";

export default {
  title: "UI/Copy field",
  component: CopyField,
  args: { label: "Enllaç", text: "https://pool.example.com/join#k3Jd8sLq0PzX7vBn2MwYt5RcHa9FgE1u" },
} satisfies Meta<typeof CopyField>;

export const Link: StoryObj<typeof CopyField> = {};

export const ForAChat: StoryObj<typeof CopyField> = {
  args: { hint: "Enganxa'l al xat del grup.", share: { text: "Quiniela" } },
  beforeEach() {
    Object.defineProperty(navigator, "share", { value: () => Promise.resolve(), configurable: true });
    return () => void Reflect.deleteProperty(navigator, "share");
  },
};
