import type { DeliveryReply } from "@quiniela/api";
import { inApp, type StoryHostOptions } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { expect } from "storybook/test";
import { TextsProvider } from "../texts";
import { DeliveryCard } from "./delivery-card";

export default {
  title: "Admin/Reminders",
  component: DeliveryCard,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof DeliveryCard>;

function answering(reply: Omit<DeliveryReply, "unreachableIds">): StoryObj {
  const host: StoryHostOptions = {
    delivery: () => reply,
    answer: () => ({ failure: { reason: "no_address" } }),
  };
  return { parameters: { host } };
}

export const NoMailServer = answering({ hasMail: false, failures: {} });

export const Failing: StoryObj = {
  ...answering({
    hasMail: true,
    failures: {
      mail: {
        reason: "login",
        detail: "Invalid login: 535 5.7.8 Bad credentials",
        at: "2027-01-20T18:05:00.000Z",
      },
    },
  }),
  async play({ canvas, userEvent }) {
    await userEvent.click((await canvas.findAllByRole("button"))[0] as HTMLElement);
    await expect(await canvas.findByRole("alert")).toBeVisible();
    await expect(canvas.getByText(/535 5.7.8/)).toBeVisible();
  },
};
