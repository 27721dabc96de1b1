import { Refusal } from "@quiniela/domain";

/** A square of a photo. `x` and `y` go from 0, at its left or top edge, to 1 at the other. */
export interface Framing {
  /** At 1 the photo's shorter side fills the square. */
  readonly zoom: number;
  readonly x: number;
  readonly y: number;
}

/** The right way up, whichever way the phone was held. */
export async function readPhoto(file: Blob, mostBytes: number): Promise<ImageBitmap> {
  if (file.size > mostBytes) throw new Refusal("picture_too_large", { limit: mostBytes });
  return createImageBitmap(file).catch(() => {
    throw new Refusal("invalid_picture");
  });
}

/** Fills a square canvas. It then has nothing of the file's own, such as where it was taken. */
export function drawCrop(canvas: HTMLCanvasElement, photo: ImageBitmap, { zoom, x, y }: Framing): void {
  const context = canvas.getContext("2d");
  if (!context) return;
  const side = canvas.width;
  const scale = (side * zoom) / Math.min(photo.width, photo.height);
  const [width, height] = [photo.width * scale, photo.height * scale];
  // What is transparent would turn black in a JPEG, and a dark drawing would be lost on a dark page.
  context.fillStyle = "#ffffff";
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = "high";
  context.drawImage(photo, (side - width) * x, (side - height) * y, width, height);
}
