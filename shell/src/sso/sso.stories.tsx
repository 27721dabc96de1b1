import { createStore } from "@quiniela/remote-contract";
import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import SsoButton from "./sso-button";
import SsoCard from "./sso-card";
import SsoReturn from "./sso-return";
import { TextsProvider } from "./texts";

const meta = {
  title: "Screens/Single sign-on",
  component: SsoCard,
  decorators: [inApp(TextsProvider)],
  args: { name: "Acme", status: { isLinked: false, hasPassword: true }, onUnlinked: fn() },
} satisfies Meta<typeof SsoCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NotLinked: Story = {};
export const Linked: Story = { args: { status: { isLinked: true, hasPassword: true } } };

export const ProviderDown: Story = {
  render: ({ name }) => (
    <SsoButton name={name} call={<Reply,>() => Promise.resolve({ oauth2: { providers: [] } } as Reply)} />
  ),
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button"));
    await expect(await canvas.findByRole("alert")).toHaveTextContent("Acme");
  },
};

export const NotBegunHere: Story = {
  render: ({ name }) => (
    <SsoReturn
      name={name}
      connection={{ enter: fn(), memberId: createStore<string | undefined>(undefined) }}
    />
  ),
};
