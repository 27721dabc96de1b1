import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { DownloadFailed, Loading } from "./states";

/**
 * A component that is fetched when it is first drawn, with `placeholder` in its place until then.
 * Unlike with React's `lazy`, a failed download can be tried again, and leaves the rest of the page up.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  placeholder: ReactNode = <Loading />,
): ComponentType<Props> {
  let fetched: { default: ComponentType<Props> } | undefined;

  return function OnDemand(props): ReactNode {
    const [module, setModule] = useState(fetched);
    const [hasFailed, setFailed] = useState(false);

    useEffect(() => {
      if (module || hasFailed) return;
      load().then(
        (loaded) => {
          fetched = loaded;
          setModule(loaded);
        },
        () => setFailed(true),
      );
    }, [module, hasFailed]);

    if (module) return <module.default {...props} />;
    return hasFailed ? <DownloadFailed onRetry={() => setFailed(false)} /> : placeholder;
  };
}
