import { type ComponentProps, type ReactNode, type ToggleEvent, useId, useRef } from "react";
import { classNames } from "../class-names";
import { Button } from "./button";
import styles from "./menu.module.css";

interface MenuProps extends ComponentProps<typeof Button> {
  /** What the button shows. An icon needs an `aria-label`. */
  readonly opener: ReactNode;
  /** The edge that the list shares with its button. */
  readonly align?: "end" | "center";
  /** Plain `<button>`s and links. A dialog that one opens goes outside the menu, which is hidden by then. */
  readonly children: ReactNode;
}

/** A button that drops a list of actions or links. Choosing one, Escape or a tap outside closes it. */
export function Menu({ opener, align = "end", children, ...props }: MenuProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);

  function place({ currentTarget: list }: ToggleEvent<HTMLElement>): void {
    const { left, right, bottom } = (button.current as HTMLElement).getBoundingClientRect();
    list.style.setProperty("--top", `${bottom + scrollY}px`);
    list.style.setProperty("--edge", `${align === "end" ? right : (left + right) / 2}px`);
  }

  return (
    <>
      <Button ref={button} popoverTarget={id} {...props}>
        {opener}
      </Button>
      <div
        id={id}
        popover="auto"
        className={classNames(styles.menu, styles[align])}
        onBeforeToggle={place}
        onToggle={({ currentTarget }) => currentTarget.querySelector<HTMLElement>("[aria-current]")?.focus()}
        onClickCapture={({ currentTarget, target }) =>
          (target as Element).closest("a, button") && currentTarget.hidePopover()
        }
      >
        {children}
      </div>
    </>
  );
}
