import type { InvitationsReply } from "@quiniela/api";
import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { InvitationsDialog } from "./invitations-dialog";

export default {
  title: "Admin/Invitations",
  component: InvitationsDialog,
  decorators: [inApp(TextsProvider)],
  args: { onClose: fn() },
} satisfies Meta<typeof InvitationsDialog>;

type Story = StoryObj<typeof InvitationsDialog>;

const answering = (reply: InvitationsReply): Story => ({ parameters: { host: { answer: () => reply } } });
const url = "https://pool.example.com/join#k3Jd8sLq0PzX7vBn2MwYt5RcHa9FgE1u";

export const OpenToAnyone = answering({ needsInvitation: false, invitations: [] });

export const ByInvitation = answering({
  needsInvitation: true,
  invitations: [
    { id: "office", name: "Oficina", group: "Vendes", url, uses: 12 },
    { id: "family", name: "Família", url, uses: 1 },
  ],
});

export const Offline: Story = { parameters: { host: { answer: () => Promise.reject(refusal("offline")) } } };
