import { ScoringBoundary } from "@quiniela/game-ui";
import { useHost, useStore } from "@quiniela/host";
import type { ComponentType, ReactNode } from "react";
import { TextsProvider } from "./texts";

/** Gives a part that is fetched on demand its texts, and keeps a rule that fails from taking the page with it. */
export function scoredView<Props extends object>(Component: ComponentType<Props>): ComponentType<Props> {
  return function ScoredView(props): ReactNode {
    const language = useStore(useHost().language);
    return (
      <ScoringBoundary>
        <TextsProvider language={language}>
          <Component {...props} />
        </TextsProvider>
      </ScoringBoundary>
    );
  };
}
