import { createStore } from "@quiniela/remote-contract";
import { inApp } from "@quiniela/story-kit";
import { type Sample, useSay } from "@quiniela/ui/say";
import type { Meta, StoryObj } from "@storybook/react";
import type { ReactNode } from "react";
import { fn } from "storybook/test";
import { TextsProvider } from "../texts";
import { ToastList } from "./toast-list";
import type { Toast } from "./toasts";

export default {
  title: "Shell/Toasts",
  component: ToastList,
  decorators: [inApp(TextsProvider)],
} satisfies Meta<typeof ToastList>;

function Sampled({ toasts }: { readonly toasts: (say: (sample: Sample) => string) => Toast[] }): ReactNode {
  const shown = createStore<readonly Toast[]>(toasts(useSay()));
  return <ToastList toasts={{ shown, notify: fn(), dismiss: fn() }} />;
}

export const SuccessAndError: StoryObj = {
  render: () => (
    <Sampled
      toasts={(say) => [
        {
          id: 1,
          tone: "success",
          text: say({ ca: "Pronòstics desats.", es: "Pronósticos guardados.", en: "Predictions saved." }),
        },
        {
          id: 2,
          tone: "error",
          text: say({ ca: "No hi ha connexió.", es: "No hay conexión.", en: "There is no connection." }),
        },
      ]}
    />
  ),
};

export const WithAnAction: StoryObj = {
  render: () => (
    <Sampled
      toasts={(say) => [
        {
          id: 1,
          tone: "success",
          text: say({
            ca: "S'ha eliminat «Jornada 7».",
            es: "Se ha eliminado «Jornada 7».",
            en: "Matchday 7 was deleted.",
          }),
          action: { label: say({ ca: "Desfés", es: "Deshacer", en: "Undo" }), run: fn() },
        },
      ]}
    />
  ),
};
