import { createTexts } from "@quiniela/ui";

export const { TextsProvider, useT } = createTexts({
  ca: () => import("./locales/ca"),
  es: () => import("./locales/es"),
  en: () => import("./locales/en"),
});
