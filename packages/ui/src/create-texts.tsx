import { isLanguage, type Language } from "@quiniela/domain";
import { type ReactNode, useContext, useEffect, useState } from "react";
import { DownloadFailed } from "./components/states";
import { createTranslator, type Translator } from "./texts/create-translator";
import type { Messages, Translate, Translation } from "./texts/messages";
import { TranslatorContext, useTranslator } from "./texts/translator-context";

type Loaders<Source extends Messages> = {
  readonly en: () => Promise<{ default: Source }>;
} & Readonly<Record<Language, () => Promise<{ default: Translation<Source> }>>>;

export type TextsProvider = (props: { language: Language; children: ReactNode }) => ReactNode;

export interface Texts<Source extends Messages> {
  readonly TextsProvider: TextsProvider;
  readonly useT: () => Translate<Source>;
  /** The texts of a language that may not be on screen yet. */
  readonly loadT: (language: Language) => Promise<Translate<Source>>;
  /** Starts fetching the page's language, so that the first view need not wait a round trip for it. */
  readonly prefetchTexts: () => void;
}

/**
 * An app's own texts. Only the language in use is fetched, and the last one stays up until it arrives.
 * A failed download is reported in place, in that language or in the texts further out. With neither, it throws.
 */
export function createTexts<Source extends Messages>(loaders: Loaders<Source>): Texts<Source> {
  const translators = new Map<Language, Translator>();

  async function load(language: Language): Promise<Translator> {
    const translator =
      translators.get(language) ?? createTranslator(language, (await loaders[language]()).default);
    translators.set(language, translator);
    return translator;
  }

  const TextsProvider: TextsProvider = ({ language, children }) => {
    const outer = useContext(TranslatorContext);
    const [translator, setTranslator] = useState(translators.get(language));
    const [failure, setFailure] = useState<{ language: Language; error: unknown }>();
    const hasFailed = failure?.language === language;

    useEffect(() => {
      if (hasFailed) return;
      let isWanted = true;
      load(language).then(
        (loaded) => isWanted && setTranslator(loaded),
        (error: unknown) => isWanted && setFailure({ language, error }),
      );
      return () => {
        isWanted = false;
      };
    }, [language, hasFailed]);

    if (hasFailed && !translator && !outer) throw failure.error;
    return (
      <TranslatorContext value={translator ?? outer}>
        {hasFailed && <DownloadFailed onRetry={() => setFailure(undefined)} />}
        {translator && children}
      </TranslatorContext>
    );
  };

  return {
    TextsProvider,
    useT: () => useTranslator().translate as Translate<Source>,
    loadT: async (language) => (await load(language)).translate as Translate<Source>,
    prefetchTexts() {
      const { lang } = document.documentElement;
      // A view that needs the texts asks again, and reports a failure.
      if (isLanguage(lang)) load(lang).catch(() => undefined);
    },
  };
}
