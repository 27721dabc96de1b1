import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, waitFor } from "storybook/test";
import { CredentialsForm } from "./credentials-form";
import { TextsProvider } from "./texts";

const meta = {
  title: "Screens/Profile/Email and password",
  component: CredentialsForm,
  decorators: [inApp(TextsProvider)],
  args: { onAdd: () => Promise.reject(refusal("email_taken", { field: "email" })) },
} satisfies Meta<typeof CredentialsForm>;
export default meta;

export const EmailTaken: StoryObj<typeof meta> = {
  async play({ canvas, userEvent }) {
    const email = await canvas.findByRole("textbox");
    await userEvent.type(email, "ana@example.com");
    await userEvent.tab();
    await userEvent.keyboard("a secret{Enter}");
    await waitFor(() => expect(email).toBeInvalid());
  },
};
