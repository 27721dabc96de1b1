import type { ReactNode } from "react";

/** A decorative line drawing on a 24-unit grid, in the colour of the text. Take `path` from `icons`. */
export function Icon({ path, size = 20 }: { readonly path: string; readonly size?: number }): ReactNode {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
    >
      <path d={path} />
    </svg>
  );
}
