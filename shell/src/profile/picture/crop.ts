import { Refusal } from "@quiniela/domain";

/** Of the square that is sent, in pixels. It is sharp on a podium, and far from the server's limits. */
export const SIDE = 160;

/** A phone's largest photos are under this. Reading one takes several times its size in memory. */
const MOST_BYTES = 50 * 1024 * 1024;

/** A square of a photo. `x` and `y` go from 0, at its left or top edge, to 1 at the other. */
export interface Framing {
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

/** The right way up, whichever way the phone was held. */
export async function readPhoto(file: Blob): Promise<ImageBitmap> {
  if (file.size > MOST_BYTES) throw new Refusal("picture_too_large", { limit: MOST_BYTES });
  return createImageBitmap(file).catch(() => {
    throw new Refusal("invalid_picture");
  });
}

export function drawCrop(canvas: HTMLCanvasElement, photo: ImageBitmap, { zoom, x, y }: Framing): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const side = Math.min(photo.width, photo.height) / zoom;
  // A JPEG has no transparency, and would make it black.
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, SIDE, SIDE);
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, (photo.width - side) * x, (photo.height - side) * y, side, side, 0, 0, SIDE, SIDE);
}
