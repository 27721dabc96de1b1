import { useHost } from "@quiniela/host/context";
import type { ComponentProps, MouseEvent, ReactNode } from "react";

/** A link to an address of the portal. It loads no page, unless the reader asks for a new tab or window. */
export function Link({
  href,
  children,
  ...props
}: Omit<ComponentProps<"a">, "onClick"> & { readonly href: string }): ReactNode {
  const { navigate, addressOf } = useHost();

  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href);
  }

  return (
    <a {...props} href={addressOf(href)} onClick={follow}>
      {children}
    </a>
  );
}
