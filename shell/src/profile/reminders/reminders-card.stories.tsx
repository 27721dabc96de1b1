import type { ReminderSettings } from "@quiniela/api";
import { inApp, refusal } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { TextsProvider } from "../texts";
import { RemindersCard } from "./reminders-card";

export default {
  title: "Screens/Reminders",
  component: RemindersCard,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof RemindersCard>;

type Story = StoryObj<typeof RemindersCard>;

const answering = (settings: ReminderSettings): Story => ({
  parameters: { host: { answer: () => settings } },
});

export const Untouched = answering({ calendarUrl: null, hasMail: false, wantsMail: true });

export const WithCalendarAndMail = answering({
  calendarUrl: "https://pool.example.com/api/quiniela/calendar/k3Jd8sLq0PzX7vBn2MwYt5RcHa9FgE1u.ics",
  hasMail: true,
  wantsMail: true,
});

export const Offline: Story = { parameters: { host: { answer: () => Promise.reject(refusal("offline")) } } };
