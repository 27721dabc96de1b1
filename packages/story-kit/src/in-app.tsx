import { HostContext } from "@quiniela/host";
import type { TextsProvider } from "@quiniela/ui";
import type { Decorator } from "@storybook/react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { type StoryHostOptions, storyHost } from "./story-host";
import { useStoryLanguage } from "./story-language";

/**
 * Gives a story what its app would: texts in the toolbar's language, and a host.
 * The story shapes the host with `parameters: { host: StoryHostOptions }`.
 */
export function inApp(Texts: TextsProvider): Decorator {
  return (Story, { id, globals, parameters }) => (
    <App
      key={id}
      Texts={Texts}
      options={(parameters.host ?? {}) as StoryHostOptions}
      toolbar={globals.language}
    >
      <Story />
    </App>
  );
}

interface AppProps {
  readonly Texts: TextsProvider;
  readonly options: StoryHostOptions;
  readonly toolbar: unknown;
  readonly children: ReactNode;
}

function App({ Texts, options, toolbar, children }: AppProps): ReactNode {
  const language = useStoryLanguage(toolbar);
  const [host] = useState(() => storyHost(options));
  useLayoutEffect(() => host.language.set(language), [host, language]);
  return (
    <HostContext value={host}>
      <Texts language={language}>{children}</Texts>
    </HostContext>
  );
}
