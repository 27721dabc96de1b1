import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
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
  const list = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  function place(): void {
    const { left, right, bottom } = (button.current as HTMLElement).getBoundingClientRect();
    list.current?.style.setProperty("--top", `${bottom + scrollY}px`);
    list.current?.style.setProperty("--edge", `${align === "end" ? right : (left + right) / 2}px`);
  }

  const follow = useEffectEvent(place);
  useEffect(() => {
    const following = new AbortController();
    if (isOpen) addEventListener("resize", () => follow(), { signal: following.signal });
    return () => following.abort();
  }, [isOpen]);

  return (
    <>
      <Button ref={button} popoverTarget={id} {...props}>
        {opener}
      </Button>
      <div
        ref={list}
        id={id}
        popover="auto"
        className={classNames(styles.menu, styles[align])}
        onBeforeToggle={({ newState }) => {
          place();
          setOpen(newState === "open");
        }}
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
