import {
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
  type RefObject,
  useId,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { classNames } from "../class-names";
import { Button } from "./button";
import styles from "./menu.module.css";
import { useModal } from "./use-modal";

type Align = "end" | "center";

interface MenuProps extends ComponentProps<typeof Button> {
  /** What the button shows. An icon needs an `aria-label`. */
  readonly opener: ReactNode;
  /** The edge that the list shares with its button. */
  readonly align?: Align;
  /** Plain `<button>`s and links. A dialog that one opens goes outside the menu, which is gone by then. */
  readonly children: ReactNode;
}

/** A button that drops a list of actions or links. Choosing one, Escape or a tap outside closes it. */
export function Menu({ opener, align = "end", children, ...props }: MenuProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        ref={button}
        id={id}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        onClick={() => setOpen(true)}
        {...props}
      >
        {opener}
      </Button>
      {isOpen && (
        <MenuList button={button} labelledBy={id} align={align} onClose={() => setOpen(false)}>
          {children}
        </MenuList>
      )}
    </>
  );
}

interface MenuListProps {
  readonly button: RefObject<HTMLElement | null>;
  readonly labelledBy: string;
  readonly align: Align;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** It is a dialog because Safari 16, the last on an iPhone 8, has no popover. */
function MenuList({ button, labelledBy, align, onClose, children }: MenuListProps): ReactNode {
  const list = useModal();
  const [place, setPlace] = useState(() => placeUnder(button, align));

  useLayoutEffect(() => {
    list.current?.scrollIntoView({ block: "nearest" });
    list.current?.querySelector<HTMLElement>("[aria-current]")?.focus();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("resize", () => setPlace(placeUnder(button, align)), { signal });
    // Any click closes it, before its item acts, and even if an edited form then holds that item's link back.
    addEventListener("click", () => list.current?.close(), { capture: true, signal });
    return () => listening.abort();
  }, [list, button, align]);

  return (
    <dialog
      ref={list}
      className={classNames(styles.menu, styles[align])}
      style={place}
      aria-labelledby={labelledBy}
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      {children}
    </dialog>
  );
}

function placeUnder(button: MenuListProps["button"], align: Align): CSSProperties {
  const { left, right, bottom } = (button.current as HTMLElement).getBoundingClientRect();
  const edge = align === "end" ? right : (left + right) / 2;
  return { "--top": `${bottom + scrollY}px`, "--edge": `${edge}px` } as CSSProperties;
}
