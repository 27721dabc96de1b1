import { inApp, refusal, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { storyOfJornada } from "../jornada-actions/story-of-jornada";
import { TextsProvider } from "../texts";
import { MissingDialog } from "./missing-dialog";

export default {
  title: "Admin/Missing predictions",
  component: MissingDialog,
  decorators: [inApp(TextsProvider)],
  args: { onClose: fn() },
} satisfies Meta<typeof MissingDialog>;

type Story = StoryObj<typeof MissingDialog>;

function lacking(count: number, state: "open" | "closed", options: StoryHostOptions = {}): Story {
  return storyOfJornada(state, {
    ...options,
    delivery: ({ members }) => ({ unreachableIds: members.slice(0, 2).map(({ id }) => id) }),
    answer(_path, _call, { members, jornadas }) {
      const matchIds = jornadas.flatMap(({ matches }) => matches.map(({ id }) => id));
      const late = members.slice(0, count).map(({ id }, index) => [id, matchIds.slice(index % 3)] as const);
      return { byPlayer: Object.fromEntries(late) };
    },
  });
}

export const Open = lacking(4, "open", { hasLongNames: true });

export const Nobody = lacking(0, "open");

export const Hundreds = lacking(400, "open", { players: 1000 });

export const EnteringHalfAPick: Story = {
  ...lacking(4, "closed"),
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button", { name: /^Enter:/ }))[0] as HTMLElement);
    await userEvent.type(canvas.getAllByRole("textbox")[0] as HTMLElement, "2");
    await userEvent.click(canvas.getByRole("button", { name: "Save predictions" }));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Nothing is saved yet");
  },
};

export const Correcting: Story = {
  ...storyOfJornada("open", {
    answer(_path, _call, { members, jornadas }) {
      const matchIds = jornadas.flatMap(({ matches }) => matches.map(({ id }) => id));
      return {
        byPlayer: {},
        entered: Object.fromEntries(members.slice(1, 3).map(({ id }) => [id, matchIds])),
      };
    },
  }),
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button", { name: /^Correct:/ }))[0] as HTMLElement);
    await expect(canvas.getAllByRole("textbox")[0]).toHaveValue("");
  },
};

let isOffline = false;

export const ConnectionLost: Story = {
  ...storyOfJornada("closed", {
    answer(_path, call, { members, jornadas }) {
      isOffline ||= call?.method === "POST";
      if (isOffline) throw refusal("offline");
      const matchIds = jornadas.flatMap(({ matches }) => matches.map(({ id }) => id));
      return { byPlayer: Object.fromEntries(members.map(({ id }) => [id, matchIds])) };
    },
  }),
  beforeEach() {
    isOffline = false;
  },
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button", { name: /^Enter:/ }))[0] as HTMLElement);
    const [home, away] = canvas.getAllByRole("textbox") as [HTMLElement, HTMLElement];
    await userEvent.type(home, "2");
    await userEvent.type(away, "1{Enter}");
    await canvas.findByRole("button", { name: "Try again" });
    await expect(canvas.getByText(/^Nothing was saved/)).toBeVisible();
    await expect(home).toBeVisible();
    await expect(home).toHaveValue("2");
  },
};
