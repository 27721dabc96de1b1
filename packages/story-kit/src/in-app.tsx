import { DEFAULT_LANGUAGE, isLanguage, type Language } from "@quiniela/domain";
import { HostContext } from "@quiniela/host";
import type { TextsProvider } from "@quiniela/ui";
import type { Decorator } from "@storybook/react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { type StoryHostOptions, storyHost } from "./story-host";

/**
 * Gives a story what its app would: texts in the toolbar's language, and a host.
 * The story shapes the host with `parameters: { host: StoryHostOptions }`.
 */
export function inApp(Texts: TextsProvider): Decorator {
  return (Story, { id, globals, parameters }) => {
    const language = isLanguage(globals.language) ? globals.language : DEFAULT_LANGUAGE;
    return (
      <WithHost key={id} options={(parameters.host ?? {}) as StoryHostOptions} language={language}>
        <Texts language={language}>
          <Story />
        </Texts>
      </WithHost>
    );
  };
}

function WithHost({
  options,
  language,
  children,
}: {
  options: StoryHostOptions;
  language: Language;
  children: ReactNode;
}): ReactNode {
  const [host] = useState(() => storyHost(options));
  useLayoutEffect(() => host.language.set(language), [host, language]);
  return <HostContext value={host}>{children}</HostContext>;
}
