import { PAYMENTS_PATH } from "@quiniela/api";
import { inApp, refusal, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import PoolSection from "./pool-section";

export default {
  title: "Admin/Pool",
  component: PoolSection,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof PoolSection>;

const answer: NonNullable<StoryHostOptions["answer"]> = (path, _, { members }) =>
  path === PAYMENTS_PATH
    ? { isTracked: true, paidIds: members.slice(0, 3).map(({ id }) => id) }
    : { text: "10 € each, before the first matchday.\nThe last one buys dinner." };

const CHOSEN: StoryHostOptions = {
  identity: { name: "Mundial de la Grada", accent: "#0b6b4a", welcome: "Benvinguts!" },
  houseRulesVersion: "1",
  hasPaid: true,
  answer,
};

export const NothingChosen: StoryObj = {};

export const AllChosen: StoryObj = { parameters: { host: CHOSEN } };

export const YellowAccent: StoryObj = { parameters: { host: { identity: { accent: "#ffe600" } } } };

export const ThousandPlayers: StoryObj = { parameters: { host: { ...CHOSEN, players: 1000, played: 0 } } };

export const NoName: StoryObj = {
  async play({ canvas, userEvent }) {
    await userEvent.clear(await canvas.findByLabelText("Pool name"));
    await userEvent.click(canvas.getByRole("button", { name: "Save" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("The name cannot be empty.");
  },
};

export const TickRefused: StoryObj = {
  parameters: {
    host: {
      ...CHOSEN,
      answer: (path, options, pool) =>
        options.method ? Promise.reject(refusal("forbidden")) : answer(path, options, pool),
    } satisfies StoryHostOptions,
  },
  async play({ canvas, userEvent }) {
    await canvas.findByText(/^Paid: 3 of/);
    const box = canvas.getAllByRole("checkbox", { checked: false }).at(-1) as HTMLElement;
    await userEvent.click(box);
    await expect(await canvas.findByRole("alert")).toHaveTextContent("It was not saved.");
    await expect(box).not.toBeChecked();
  },
};
