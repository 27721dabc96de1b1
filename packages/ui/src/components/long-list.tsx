import { type ReactNode, useState } from "react";
import { useCommonT } from "../texts/translator-context";
import { Button } from "./button";

export interface LongList<T> {
  readonly visible: readonly T[];
  readonly remaining: number;
  readonly showMore: () => void;
}

/** The `first` items of a list and then `step` more at a time, followed by any pinned item from further down. */
export function useLongList<T>(
  items: readonly T[],
  step: number,
  isPinned?: (item: T) => boolean,
  first = step,
): LongList<T> {
  const [added, setAdded] = useState(0);
  const visible = items.filter((item, index) => index < first + added || isPinned?.(item));
  return { visible, remaining: items.length - visible.length, showMore: () => setAdded(added + step) };
}

export function ShowMore({ list }: { readonly list: LongList<unknown> }): ReactNode {
  const t = useCommonT();
  if (list.remaining === 0) return null;
  return (
    <Button variant="quiet" style={{ width: "100%" }} onClick={list.showMore}>
      {t("common.showMore", { count: list.remaining })}
    </Button>
  );
}
