import { LIMITS, Refusal } from "@quiniela/domain";
import { jpegSize } from "./jpeg-size";

const PREFIX = "data:image/jpeg;base64,";

/** A small JPEG as a `data:` URL. It is written afresh from the bytes that were checked. */
export function parsePicture(url: unknown): string {
  if (typeof url !== "string" || !url.startsWith(PREFIX)) throw new Refusal("invalid_picture");
  const bytes = Buffer.from(url.slice(PREFIX.length), "base64");
  assertWithin(bytes.length, LIMITS.pictureBytes);

  const size = jpegSize(bytes);
  if (!size?.width || !size.height) throw new Refusal("invalid_picture");
  assertWithin(Math.max(size.width, size.height), LIMITS.picturePixels);
  return PREFIX + bytes.toString("base64");
}

function assertWithin(amount: number, limit: number): void {
  if (amount > limit) throw new Refusal("picture_too_large", { limit });
}
