import { inApp, refusal, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { type Step, stepPath } from "../step-path";
import { TextsProvider } from "../texts";
import FirstRun from "./first-run";

export default {
  title: "Screens/First run",
  component: FirstRun,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof FirstRun>;

type Story = StoryObj<typeof FirstRun>;

const FILE = `= Champions League 2020/21
» League, Matchday 1
  Tue Sep/15 2020
    21.00  Vallès v Norte  2-1
» League, Matchday 2
  Tue Sep/29
    21.00  Norte v Azul`;

const url = "https://pool.example.com/join#k3Jd8sLq0PzX7vBn2MwYt5RcHa9FgE1u";

function at(step: Step, replies: Readonly<Record<string, () => unknown>> = {}): Story["parameters"] {
  const all: typeof replies = {
    import: () => ({ aliases: [], resultSources: {} }),
    "picks-import": () => ({ pickedIds: [] }),
    "competition/file": () => ({ path: "cl.txt", text: FILE }),
    invitations: () => ({
      needsInvitation: false,
      invitations: [{ id: "a", name: "Família", url, uses: 0 }],
    }),
    ...replies,
  };
  const host: StoryHostOptions = {
    role: "admin",
    played: 0,
    open: 0,
    path: stepPath(step),
    answer: (path) => all[path.replace("/api/quiniela/", "")]?.(),
  };
  return { host };
}

export const Name: Story = { parameters: at("name") };

export const Competition: Story = {
  parameters: at("competition"),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("radio", { name: /^Champions League/ }));
    await expect(await canvas.findByText(/^144 · 1 /, {}, { timeout: 5000 })).toBeVisible();
  },
};

export const NoFileYet: Story = {
  parameters: at("competition", { "competition/file": () => Promise.reject(refusal("competition_missing")) }),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("radio", { name: /^LaLiga/ }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("openfootball");
  },
};

export const Game: Story = { parameters: at("game") };

export const Invite: Story = {
  parameters: at("invite"),
  play: async ({ canvas }) => expect(await canvas.findByRole("img", { name: /QR/ })).toBeVisible(),
};
