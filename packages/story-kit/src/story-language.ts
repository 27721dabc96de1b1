import { DEFAULT_LANGUAGE, isLanguage, type Language } from "@quiniela/domain";
import { useStore } from "@quiniela/host";
import { createStore } from "@quiniela/remote-contract";
import type { Preview } from "@storybook/react";

const isPlaying = createStore(false);
let isMounted = false;

/** Play functions are written in English, so a story is in English until its own has ended. */
export const playInEnglish: Pick<Preview, "beforeEach" | "afterEach"> = {
  beforeEach({ viewMode, playFunction }) {
    // This also runs when a control or the toolbar redraws a story, which does not play it again.
    if (isMounted || viewMode !== "story") return undefined;
    isMounted = true;
    isPlaying.set(Boolean(playFunction));
    return () => {
      isMounted = false;
      isPlaying.set(false);
    };
  },
  afterEach: () => isPlaying.set(false),
};

export function useStoryLanguage(toolbar: unknown): Language {
  if (useStore(isPlaying)) return "en";
  return isLanguage(toolbar) ? toolbar : DEFAULT_LANGUAGE;
}
