import type { Host, Language, View } from "@quiniela/remote-contract";
import type { ComponentType, ReactNode } from "react";
import { HostContext, useStore } from "./host-context";

/** Makes a remote's component fit a slot: below it, the host and the remote's own texts are in context. */
export function slotView<Props extends object>(
  Texts: ComponentType<{ language: Language; children: ReactNode }>,
  Component: ComponentType<Props>,
): View<Props & { readonly host: Host }> {
  return function SlotView(props) {
    const language = useStore(props.host.language);
    return (
      <HostContext value={props.host}>
        <Texts language={language}>
          <Component {...props} />
        </Texts>
      </HostContext>
    );
  };
}
