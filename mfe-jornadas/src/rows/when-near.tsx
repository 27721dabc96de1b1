import { type ReactNode, useEffect, useRef, useState } from "react";

/** Holds its children back until they are about to scroll into view, so that what is above loads alone. */
export function WhenNear({ children }: { readonly children: ReactNode }): ReactNode {
  const placeholder = useRef<HTMLDivElement>(null);
  const [isNear, setNear] = useState(false);

  useEffect(() => {
    if (!placeholder.current) return;
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setNear(true),
      {
        rootMargin: "75% 0px",
      },
    );
    observer.observe(placeholder.current);
    return () => observer.disconnect();
  }, []);

  return isNear ? children : <div ref={placeholder} />;
}
