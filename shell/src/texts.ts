import { createTexts } from "@quiniela/ui";

export const { TextsProvider, useT, prefetchTexts } = createTexts({
  ca: () => import(/* webpackChunkName: "texts-ca" */ "./locales/ca"),
  es: () => import(/* webpackChunkName: "texts-es" */ "./locales/es"),
  en: () => import(/* webpackChunkName: "texts-en" */ "./locales/en"),
});
