import { refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import SignedOutNotice from "./signed-out-notice";

const meta = {
  title: "Screens/Signed out",
  component: SignedOutNotice,
  args: { token: "refused", call: () => Promise.reject(refusal("offline")) },
} satisfies Meta<typeof SignedOutNotice>;
export default meta;

type Story = StoryObj<typeof meta>;

function because(reason: string): Story {
  return { args: { call: <Reply,>() => Promise.resolve({ reason } as Reply) } };
}

export const Removed = because("removed");
export const PasswordChanged = because("credentials");
export const ExpiredOrUnknown: Story = {};
