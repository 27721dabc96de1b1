import type { Language } from "@quiniela/domain";
import { useHost } from "@quiniela/host";
import { createStore, type WritableStore } from "@quiniela/remote-contract";
import { LINK_PATHS } from "@quiniela/site";
import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import type { ReactNode } from "react";
import { expect, fn } from "storybook/test";
import { TextsProvider } from "../texts";
import LinkPage from "./link-page";

const NOBODY = createStore(undefined);

function OpenedLink({ path }: { readonly path: string }): ReactNode {
  const { language, server } = useHost();
  const connection = { call: server.call, enter: fn(() => Promise.resolve()), memberId: NOBODY };
  return (
    <LinkPage
      path={path}
      shell={{ connection, host: NOBODY, language: language as WritableStore<Language> }}
    />
  );
}

export default {
  title: "Screens/Links",
  component: OpenedLink,
  decorators: [inApp(TextsProvider)],
  args: { path: LINK_PATHS.access },
} satisfies Meta<typeof OpenedLink>;

type Story = StoryObj<typeof OpenedLink>;

const heldBy = (email: string): Story => ({
  parameters: { host: { answer: () => ({ firstName: "Núria", lastName: "Serra", email }) } },
});

export const ClaimingAPlace = heldBy("");

export const NewPassword = heldBy("nuria@example.com");

export const TypingACode: Story = { args: { path: LINK_PATHS.device } };

export const Expired: Story = {
  parameters: { host: { answer: () => Promise.reject(refusal("access_link_invalid")) } },
};

export const StoppingMail: Story = {
  args: { path: LINK_PATHS.stopMail },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: "Stop the reminders" }));
    await expect(await canvas.findByText(/no more reminders/)).toBeVisible();
  },
};
