import type { Language } from "@quiniela/domain";
import { DEFAULT_IDENTITY } from "@quiniela/identity";
import { createStore } from "@quiniela/remote-contract";
import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect, fn } from "storybook/test";
import { createToasts } from "../frame/toasts";
import { identity } from "../identity/identity";
import { TextsProvider } from "../texts";
import EntrancePage from "./entrance-page";

const offering =
  (canRegister: boolean) =>
  <Reply,>() =>
    Promise.resolve({ canRegister } as Reply);

const connection = {
  call: offering(true),
  rejectedToken: () => undefined,
  signIn: fn(() => Promise.reject(refusal("refused"))),
  register: fn(() => Promise.reject(refusal("validation_not_unique", { field: "email" }))),
};

const meta = {
  title: "Screens/Entrance",
  component: EntrancePage,
  decorators: [inApp(TextsProvider)],
  parameters: { layout: "fullscreen" },
  args: {
    shell: { connection, language: createStore<Language>("ca"), toasts: createToasts() },
    setupLink: "none",
  },
} satisfies Meta<typeof EntrancePage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const SignIn: Story = {};
export const FirstOrganiser: Story = { args: { setupLink: "valid" } };
export const SpentLink: Story = { args: { setupLink: "invalid" } };

export const NamedPool: Story = {
  beforeEach() {
    identity.set({
      ...DEFAULT_IDENTITY,
      name: "La Porra del Cinquè",
      welcome: "Benvinguts!\nQui perd, paga el sopar.",
    });
    return () => identity.set(DEFAULT_IDENTITY);
  },
};

export const ByInvitationOnly: Story = {
  args: { shell: { ...meta.args.shell, connection: { ...connection, call: offering(false) } } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole("button", { name: /No account yet/ }));
    await expect(await canvas.findByText(/by invitation/)).toBeVisible();
  },
};

export const WrongPassword: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(await canvas.findByLabelText("Email"), "a@b.c");
    await userEvent.type(canvas.getByLabelText("Password"), "x{Enter}");
    await expect(await canvas.findByText("Incorrect email or password.")).toBeVisible();
  },
};

export const EmailTaken: Story = {
  ...FirstOrganiser,
  async play({ canvas, userEvent }) {
    const typing = { "First name": "Ana", "Last name": "Puig", Email: "a@b.c", Password: "secret{Enter}" };
    for (const [label, text] of Object.entries(typing))
      await userEvent.type(await canvas.findByLabelText(label), text);
    await expect(await canvas.findByRole("alert")).toHaveTextContent("This email is already registered.");
    await expect(canvas.getByLabelText("Email")).toBeInvalid();
  },
};
