import type { ChosenIdentity } from "@quiniela/api/internal";
import { type Identity, LOGO_SIDES, logoPath } from "@quiniela/identity";
import type { Prepared } from "../http/send";

/** The pool's logo, if this is an address of it. Even opened as a page, it can run nothing. */
export function logoAt(path: string, { identity, logo: urls }: ChosenIdentity): (() => Prepared) | undefined {
  const version = identity?.logo;
  const side = version && LOGO_SIDES.find((known) => logoPath(version, known) === path);
  if (!side || !urls) return undefined;
  return () => ({
    status: 200,
    version,
    headers: {
      "Content-Type": "image/png",
      "Cache-Control": "public, max-age=31536000, immutable",
      "Content-Security-Policy": "default-src 'none'; sandbox",
    },
    bodies: { identity: Buffer.from(urls[side].slice(urls[side].indexOf(",") + 1), "base64") },
  });
}

/** The installed app's manifest, with the pool's name and icon in place of the product's. */
export function identifyApp(manifest: string, { name, welcome, logo }: Identity): string {
  const icons =
    logo &&
    LOGO_SIDES.map((side) => ({ src: logoPath(logo, side), sizes: `${side}x${side}`, type: "image/png" }));
  return JSON.stringify({
    ...(JSON.parse(manifest) as object),
    name,
    ...(welcome && { description: welcome }),
    ...(icons && { icons }),
  });
}
