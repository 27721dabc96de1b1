import { isObject, LIMITS, Refusal } from "@quiniela/domain";
import { LOGO_SIDES, type LogoSide, type LogoUrls } from "@quiniela/identity";
import { type PictureKind, parsePicture } from "../pictures/parse-picture";
import { pngSize } from "../pictures/png-size";

export function parseLogo(urls: unknown): LogoUrls {
  if (!isObject(urls)) throw new Refusal("invalid_body", { field: "urls" });
  return Object.fromEntries(
    LOGO_SIDES.map((side) => [side, parsePicture(urls[side], squareOf(side))]),
  ) as LogoUrls;
}

/** A PNG, since not every phone installs an app whose icon is a JPEG. */
function squareOf(side: LogoSide): PictureKind {
  return {
    type: "image/png",
    sizeOf(bytes) {
      const size = pngSize(bytes);
      return size?.width === side && size.height === side ? size : undefined;
    },
    mostBytes: LIMITS.logoBytes,
    mostPixels: side,
  };
}
