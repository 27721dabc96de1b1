import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { RecentlyDeleted } from "./recently-deleted";

const expires = "2027-01-26T20:00:00.000Z";
const deletions = [
  { id: "a", kind: "jornada", name: "Jornada 7", expires },
  { id: "b", kind: "member", name: "Oriol Vidal", expires },
  { id: "c", kind: "member", name: "Maria de la Mercè Puigdomènech i Casademunt", expires },
];

export default {
  title: "Admin/Recently deleted",
  component: RecentlyDeleted,
  decorators: [inApp(TextsProvider)],
  args: { kind: "jornada", present: [] },
  parameters: { host: { answer: () => ({ deletions }) } },
} satisfies Meta<typeof RecentlyDeleted>;

type Story = StoryObj<typeof RecentlyDeleted>;

export const Jornadas: Story = {
  play: async ({ canvas }) => expect(await canvas.findByRole("listitem")).toHaveTextContent("Jornada 7"),
};

export const Members: Story = {
  args: { kind: "member" },
  play: async ({ canvas }) => expect(await canvas.findAllByRole("listitem")).toHaveLength(2),
};

export const Failed: Story = {
  parameters: { host: { answer: () => Promise.reject(refusal("offline")) } },
  play: async ({ canvas }) => expect(await canvas.findByRole("alert")).toBeVisible(),
};
