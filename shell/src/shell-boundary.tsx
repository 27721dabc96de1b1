import type { Language } from "@quiniela/domain";
import { Button, Callout, Stack } from "@quiniela/ui";
import { Component, type ReactNode } from "react";
import { Entrance } from "./entrance/entrance";

// These are not among the shell's texts, because failing to fetch those is one way to end up here.
const TEXTS: Readonly<Record<Language, { problem: string; reload: string }>> = {
  ca: {
    problem: "No s'ha pogut mostrar la pàgina. Els teus pronòstics no s'han perdut.",
    reload: "Torna a carregar",
  },
  es: {
    problem: "No se ha podido mostrar la página. Tus pronósticos no se han perdido.",
    reload: "Volver a cargar",
  },
  en: { problem: "The page could not be shown. Your predictions have not been lost.", reload: "Reload" },
};

interface ShellBoundaryProps {
  readonly language: Language;
  readonly children: ReactNode;
}

/** The last resort, for a fault in the shell itself. */
export class ShellBoundary extends Component<ShellBoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    const { problem, reload } = TEXTS[this.props.language];
    return (
      <Entrance>
        <Stack>
          <Callout tone="error">{problem}</Callout>
          <Button onClick={() => location.reload()}>{reload}</Button>
        </Stack>
      </Entrance>
    );
  }
}
