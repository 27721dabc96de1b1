import { type ComponentProps, type ReactNode, useLayoutEffect, useRef } from "react";

/** A row that never shrinks, which would pull the buttons below it from under a thumb. */
export function SteadyItem(props: ComponentProps<"li">): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    row.current?.style.setProperty("min-height", `${row.current.getBoundingClientRect().height}px`);
  });
  return <li ref={row} {...props} />;
}
