import { Card, IconButton, icons, Note } from "@quiniela/ui";
import { type ReactNode, useId, useRef } from "react";
import styles from "./scoring.module.css";
import { useT } from "./texts";

interface OrderedListProps<Item> {
  readonly title: string;
  readonly hint: string;
  readonly items: readonly Item[];
  readonly keyOf: (item: Item) => string | number;
  readonly nameOf: (item: Item, index: number) => string;
  /** What stands beside an item's buttons, and what goes below them. */
  readonly head: (item: Item, index: number) => ReactNode;
  readonly body?: (item: Item, index: number) => ReactNode;
  readonly mustStay?: (item: Item) => boolean;
  readonly onChange: (items: readonly Item[]) => void;
  /** The control that adds an item. */
  readonly children: ReactNode;
}

/** One of a ruleset's lists, whose items can be moved and removed. */
export function OrderedList<Item>(props: OrderedListProps<Item>): ReactNode {
  const { title, hint, items, keyOf, nameOf, head, body, mustStay, onChange, children } = props;
  const t = useT();
  const titleId = useId();
  const heading = useRef<HTMLHeadingElement>(null);

  function move(item: Item, to: number): void {
    if (to >= 0 && to < items.length)
      onChange(items.filter((other) => other !== item).toSpliced(to, 0, item));
  }

  function remove(index: number): void {
    onChange(items.toSpliced(index, 1));
    heading.current?.focus({ preventScroll: true });
  }

  return (
    <section aria-labelledby={titleId}>
      <Card>
        <h3 id={titleId} ref={heading} tabIndex={-1} className={styles.heading}>
          {title}
        </h3>
        <Note>{hint}</Note>
        <ol className={styles.items}>
          {items.map((item, index) => {
            const name = nameOf(item, index);
            return (
              <li key={keyOf(item)} className={styles.item}>
                <div className={styles.head}>{head(item, index)}</div>
                <div className={styles.buttons}>
                  <IconButton
                    variant="quiet"
                    icon={icons.chevronUp}
                    label={t("scoring.up", { name })}
                    aria-disabled={index === 0}
                    onClick={() => move(item, index - 1)}
                  />
                  <IconButton
                    variant="quiet"
                    icon={icons.chevronDown}
                    label={t("scoring.down", { name })}
                    aria-disabled={index === items.length - 1}
                    onClick={() => move(item, index + 1)}
                  />
                  <IconButton
                    variant="quiet"
                    icon={icons.bin}
                    label={t("scoring.remove", { name })}
                    disabled={mustStay?.(item)}
                    onClick={() => remove(index)}
                  />
                </div>
                {body?.(item, index)}
              </li>
            );
          })}
        </ol>
        {children}
      </Card>
    </section>
  );
}
