import { useHost, useStore } from "@quiniela/host";
import { createTexts } from "@quiniela/ui";
import type { ReactNode } from "react";

const texts = createTexts({
  ca: () => import("./locales/ca"),
  es: () => import("./locales/es"),
  en: () => import("./locales/en"),
});

export const { useT } = texts;

export function WithTexts({ children }: { readonly children: ReactNode }): ReactNode {
  return <texts.TextsProvider language={useStore(useHost().language)}>{children}</texts.TextsProvider>;
}
