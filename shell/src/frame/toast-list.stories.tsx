import { createStore } from "@quiniela/remote-contract";
import { inApp } from "@quiniela/story-kit";
import type { Meta, StoryObj } from "@storybook/react";
import { fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { ToastList } from "./toast-list";
import type { Toast } from "./toasts";

export default {
  title: "Shell/Toasts",
  component: ToastList,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof ToastList>;

const shown = createStore<readonly Toast[]>([
  { id: 1, tone: "success", text: "Pronòstics desats." },
  { id: 2, tone: "error", text: "No hi ha connexió amb el servidor." },
]);

export const SuccessAndError: StoryObj<typeof ToastList> = {
  args: { toasts: { shown, notify: fn(), dismiss: fn() } },
};

const undoable = createStore<readonly Toast[]>([
  { id: 1, tone: "success", text: "S'ha eliminat «Jornada 7».", action: { label: "Desfés", run: fn() } },
]);

export const WithAnAction: StoryObj<typeof ToastList> = {
  args: { toasts: { shown: undoable, notify: fn(), dismiss: fn() } },
};
