import { inApp, refusal, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { JornadasPage } from "./jornadas-page";

export default {
  title: "Screens/Jornadas",
  component: JornadasPage,
  decorators: [inApp(TextsProvider)],
  beforeEach: () => localStorage.clear(),
} satisfies Meta<typeof JornadasPage>;

const inPool = (host: StoryHostOptions): StoryObj => ({ parameters: { host } });

export const Open: StoryObj = inPool({ matches: 18, played: 0 });
export const MidSeason: StoryObj = inPool({});
export const Closed: StoryObj = inPool({ closed: 1, open: 0, played: 0 });
export const WholeSeasonAhead: StoryObj = inPool({ played: 0, open: 5, matches: 2 });
export const Viewer: StoryObj = inPool({ role: "viewer", played: 0 });
export const Empty: StoryObj = inPool({ played: 0, open: 0 });
export const Loading: StoryObj = inPool({ closed: 1, open: 0, played: 0, data: "loading" });
export const Failed: StoryObj = inPool({ closed: 1, open: 0, played: 0, data: "failed" });
export const LongNames: StoryObj = inPool({ hasLongNames: true, played: 1, matches: 2 });

export const SaveFails: StoryObj = {
  ...inPool({ played: 0, answer: () => Promise.reject(refusal("jornada_closed")) }),
  globals: { language: "en" },
  async play({ canvas, userEvent }) {
    const boxes = await canvas.findAllByRole("textbox");
    boxes[4]?.focus();
    await userEvent.keyboard("21{Enter}");
    await expect(await canvas.findByRole("alert")).toHaveTextContent("The matchday has closed.");
    await expect(boxes[4]).toHaveValue("2");
  },
};
