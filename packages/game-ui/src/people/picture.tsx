import { picturePath } from "@quiniela/domain";
import { useHost, useStore } from "@quiniela/host";
import { type ReactNode, useEffect, useRef, useState } from "react";

/** By version, which names a picture's content. With these, a row that is drawn again does not flicker. */
const seen = new Map<string, string>();

/** A member's picture, fetched once it is in view. Until then, or if that fails, it draws nothing. */
export function Picture({ id, version }: { readonly id: string; readonly version: string }): ReactNode {
  const { server, pool } = useHost();
  const isConnected = useStore(pool.isConnected);
  const [url, setUrl] = useState(seen.get(version));
  const place = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      server.call<{ url: string }>(picturePath(id), { query: { version } }).then(
        (picture) => {
          seen.set(version, picture.url);
          setUrl(picture.url);
        },
        () => undefined,
      );
    });
    if (place.current) observer.observe(place.current);
    return () => observer.disconnect();
  }, [server, id, version, isConnected]);

  return url ? <img src={url} alt="" /> : <span ref={place} />;
}
