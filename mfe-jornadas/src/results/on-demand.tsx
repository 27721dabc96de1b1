import { Loaded, useFetched } from "@quiniela/ui";
import type { ComponentType, ReactNode } from "react";

/** A component that is fetched when it is first drawn. Unlike with `lazy`, a failure leaves the form beside it up. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return function OnDemand(props): ReactNode {
    return <Loaded from={useFetched(load, 0)}>{({ default: View }) => <View {...props} />}</Loaded>;
  };
}
