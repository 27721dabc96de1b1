import { inApp, refusal, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import DataSection from "./data-section";

export default {
  title: "Admin/Data",
  component: DataSection,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

const host: StoryHostOptions = {
  finishedSeasons: [{ id: "last", name: "2025-26", isPublic: false, revision: 2 }],
  answer: () => Promise.reject(refusal("offline")),
};

export const WithPastSeasons: StoryObj = { parameters: { host } };

export const ExportFailed: StoryObj = {
  parameters: { host },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Results: CSV" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Could not export.");
  },
};
