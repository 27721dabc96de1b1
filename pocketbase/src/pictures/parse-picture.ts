import { LIMITS, Refusal } from "@quiniela/domain";
import { jpegSize, type Size } from "./jpeg-size";

export interface PictureKind {
  readonly type: string;
  /** It finds none in a file that is not wholly of this kind. */
  readonly sizeOf: (bytes: Uint8Array) => Size | undefined;
  readonly mostBytes: number;
  /** Of the longer side. */
  readonly mostPixels: number;
}

export const MEMBER_PICTURE: PictureKind = {
  type: "image/jpeg",
  sizeOf: jpegSize,
  mostBytes: LIMITS.pictureBytes,
  mostPixels: LIMITS.picturePixels,
};

/** A picture as a `data:` URL. It is written afresh from the bytes that were checked. */
export function parsePicture(url: unknown, { type, sizeOf, mostBytes, mostPixels }: PictureKind): string {
  const prefix = `data:${type};base64,`;
  if (typeof url !== "string" || !url.startsWith(prefix)) throw new Refusal("invalid_picture");
  const bytes = Buffer.from(url.slice(prefix.length), "base64");
  assertWithin(bytes.length, mostBytes);

  const size = sizeOf(bytes);
  if (!size?.width || !size.height) throw new Refusal("invalid_picture");
  assertWithin(Math.max(size.width, size.height), mostPixels);
  return prefix + bytes.toString("base64");
}

function assertWithin(amount: number, limit: number): void {
  if (amount > limit) throw new Refusal("picture_too_large", { limit });
}
