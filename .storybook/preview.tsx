import "@quiniela/ui/global.css";
import { inApp, playInEnglish, withSamples } from "@quiniela/story-kit";
import { createTexts, ignoreSecondTaps } from "@quiniela/ui";
import type { Preview } from "@storybook/react";
import { configure } from "storybook/test";

// Texts and sections are fetched on demand, which on a busy machine outlasts the default of one second.
configure({ asyncUtilTimeout: 10_000 });
ignoreSecondTaps();

const shared = createTexts({
  ca: () => import("@quiniela/ui/locales/ca"),
  es: () => import("@quiniela/ui/locales/es"),
  en: () => import("@quiniela/ui/locales/en"),
});

function width(name: string, pixels: number): object {
  return { name: `${name} (${pixels} px)`, styles: { width: `${pixels}px`, height: "100%" } };
}

const preview: Preview = {
  ...playInEnglish,
  globalTypes: {
    language: {
      description: "Language",
      toolbar: {
        icon: "globe",
        dynamicTitle: true,
        items: [
          { value: "ca", title: "Català" },
          { value: "es", title: "Español" },
          { value: "en", title: "English" },
        ],
      },
    },
    theme: {
      description: "Theme",
      toolbar: {
        icon: "mirror",
        dynamicTitle: true,
        items: [
          { value: "system", title: "System" },
          { value: "light", title: "Light" },
          { value: "dark", title: "Dark" },
        ],
      },
    },
  },
  initialGlobals: { language: "ca", theme: "system" },
  parameters: {
    a11y: { test: "error" },
    backgrounds: { disable: true },
    viewport: {
      options: {
        narrow: width("Small phone", 320),
        phone: width("Phone", 390),
        tablet: width("Tablet", 768),
        desktop: width("Desktop", 1280),
      },
    },
  },
  decorators: [
    withSamples,
    inApp(shared.TextsProvider),
    (Story, { globals }) => {
      document.documentElement.dataset.theme = String(globals.theme);
      document.documentElement.lang = String(globals.language);
      return <Story />;
    },
  ],
};

export default preview;
