import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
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
const BY_MATCH = { game: { lock: "match", hasJokers: true }, played: 2, live: 2 } as const;

export const Open: StoryObj = inPool({ matches: 9, open: 2 });
export const WithJokers: StoryObj = inPool({ game: { lock: "match", hasJokers: true } });
export const Signs: StoryObj = inPool({ game: { pick: "outcome" } });
export const WithAQuestion: StoryObj = inPool({ questions: "open" });
export const WithClosedQuestions: StoryObj = inPool({ questions: "closed" });
export const MatchNight: StoryObj = inPool({ played: 2, closed: 1, live: 2, path: "/jornadas/jornada3" });
export const PartlyLocked: StoryObj = inPool(BY_MATCH);
export const Finished: StoryObj = inPool({ played: 2, open: 0 });
export const Viewer: StoryObj = inPool({ ...BY_MATCH, role: "viewer" });
export const LongNames: StoryObj = inPool({ ...BY_MATCH, hasLongNames: true });
export const Empty: StoryObj = inPool({ played: 0, open: 0 });
export const Gone: StoryObj = inPool({ path: "/jornadas/deleted" });
export const Loading: StoryObj = inPool({ ...BY_MATCH, data: "loading" });
export const Failed: StoryObj = inPool({ ...BY_MATCH, data: "failed" });

export const Choosing: StoryObj = {
  ...inPool({ played: 2, open: 3, matches: 2 }),
  async play({ canvas, userEvent }) {
    await canvas.findAllByRole("option");
    await userEvent.selectOptions(canvas.getByRole("combobox"), "jornada5");
    await expect(await canvas.findByRole("heading", { level: 2 })).toHaveTextContent("5");
  },
};
