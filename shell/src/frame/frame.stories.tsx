import { BUILT_IN_PAGES } from "@quiniela/site";
import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn, within } from "storybook/test";
import RulesPage from "../rules/rules-page";
import { TextsProvider } from "../texts";
import { Frame } from "./frame";

const meta = {
  title: "Shell/Frame",
  component: Frame,
  decorators: [inApp(TextsProvider)],
  parameters: { layout: "fullscreen", host: { path: "/reglas" } },
  args: {
    remotes: BUILT_IN_PAGES,
    outbox: { hasUnsent: () => false, markLossesTold: fn() },
    onSignOut: fn(),
    children: <RulesPage />,
  },
} satisfies Meta<typeof Frame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Player: Story = {};
export const AdminWithLongName: Story = { parameters: { host: { role: "admin", hasLongNames: true } } };
export const PoolWithLongName: Story = {
  parameters: { host: { role: "admin", identity: { name: "La Gran Porra dels Veïns del Cinquè Segona" } } },
};

const ADDED = [
  { ca: "Xat", es: "Chat", en: "Chat" },
  { ca: "Fotos de la colla", es: "Fotos de la peña", en: "Our photographs" },
].map((labels, index) => ({ key: labels.en, path: `/added-${index}`, labels, icon: "M4 5h16v11H9l-5 4z" }));

export const MoreTabs: Story = { args: { remotes: [...BUILT_IN_PAGES, ...ADDED] } };
export const Offline: Story = { parameters: { host: { isOffline: true } } };

export const LoggingOutOffline: Story = {
  ...Offline,
  async play({ args, canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Log out" }));
    const question = within(await canvas.findByRole("dialog"));
    await expect(args.onSignOut).not.toHaveBeenCalled();
    await userEvent.click(question.getByRole("button", { name: "Log out" }));
    await expect(args.onSignOut).toHaveBeenCalledOnce();
  },
};

export const LoggingOutUnsent: Story = {
  ...LoggingOutOffline,
  parameters: { host: { isOffline: false } },
  args: { outbox: { hasUnsent: () => true, markLossesTold: fn() } },
};
