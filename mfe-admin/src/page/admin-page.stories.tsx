import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { AdminPage } from "./admin-page";

function at(section: string, options: StoryHostOptions = {}): StoryObj["parameters"] {
  const host: StoryHostOptions = {
    role: "admin",
    path: `/admin/${section}`,
    answer: (_path, _options, pool) => ({ accounts: pool.members, pickedIds: [], deletions: [] }),
    ...options,
  };
  return { host };
}

/** A section is fetched on demand, so a story is not drawn until something in it is. */
function showing(text: RegExp): Story["play"] {
  return async ({ canvas }) => expect(await canvas.findByText(text)).toBeVisible();
}

export default {
  title: "Screens/Admin",
  component: AdminPage,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof AdminPage>;

type Story = StoryObj<typeof AdminPage>;

export const Jornadas: Story = {
  parameters: at("jornadas", { played: 3, closed: 1, open: 2 }),
  play: showing(/^6 matchdays/),
};

export const NoJornadas: Story = {
  parameters: at("jornadas", { played: 0, open: 0 }),
  play: showing(/^0 matchdays/),
};

export const LongJornadaNames: Story = {
  parameters: at("jornadas", { played: 1, hasLongNames: true }),
  play: showing(/^2 matchdays/),
};

export const Import: Story = { parameters: at("import"), play: showing(/^Excel, CSV/) };

export const Members: Story = { parameters: at("members"), play: showing(/^8 m/) };

export const MembersLoading: Story = { parameters: at("members", { data: "loading" }) };

export const MembersFailed: Story = {
  parameters: at("members", { data: "failed" }),
  play: showing(/could not be loaded/),
};

export const Season: Story = { parameters: at("season"), play: showing(/^Season name/) };

export const LeavingAnEditedForm: Story = {
  parameters: at("season"),
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Season name"), "B");
    await userEvent.click(canvas.getByRole("link", { name: "Members" }));
    await expect(await canvas.findByText("Discard what you typed?")).toBeVisible();
  },
};

export const Publish: Story = { parameters: at("widget"), play: showing(/^Make the standings public/) };
