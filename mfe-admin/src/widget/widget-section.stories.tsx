import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import WidgetSection from "./widget-section";

export default {
  title: "Admin/Publish",
  component: WidgetSection,
  decorators: [inApp(TextsProvider)],
} satisfies Meta;

export const Private: StoryObj = {};

export const SwitchFailed: StoryObj = {
  parameters: { host: { answer: () => Promise.reject(refusal("offline")) } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("checkbox"));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("There is no connection");
    await expect(canvas.getByRole("checkbox")).not.toBeChecked();
  },
};

export const WithAFinishedSeason: StoryObj = {
  parameters: { host: { finishedSeasons: [{ id: "last", name: "2025-26", isPublic: true, revision: 2 }] } },
};
