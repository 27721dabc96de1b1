import { type ReactNode, useEffect, useRef, useState } from "react";
import { ConfirmDialog } from "../forms/confirm-dialog";
import type { Translate } from "../texts/messages";
import { useTranslator } from "../texts/translator-context";
import { drawCrop, type Framing } from "./crop";
import styles from "./crop-dialog.module.css";
import type texts from "./locales/en";

const PREVIEW_SIDE = 320;
const MOST_ZOOM = 4;
/** How much of a tile's width a picture takes at first, which keeps it clear of the round corners. */
const TILE_FIT = 0.86;

export interface CropDialogProps {
  readonly title: string;
  readonly confirmLabel: string;
  readonly failure: string;
  readonly photo: ImageBitmap;
  /** A disc is always filled. A tile starts with the whole picture in it. */
  readonly shape: "disc" | "tile";
  /** `draw` gives the chosen square at any number of pixels a side. */
  readonly onSave: (draw: (side: number) => HTMLCanvasElement) => Promise<void>;
  readonly onClose: () => void;
}

/** Frames a square of a picture. The app's texts must include `@quiniela/ui/picture-locales`. */
export function CropDialog({ photo, shape, onSave, ...dialog }: CropDialogProps): ReactNode {
  const t = useTranslator().translate as Translate<typeof texts>;
  const preview = useRef<HTMLCanvasElement>(null);
  const sides = [photo.width, photo.height];
  const leastZoom = shape === "disc" ? 1 : (TILE_FIT * Math.min(...sides)) / Math.max(...sides);
  const [framing, setFraming] = useState<Framing>({ zoom: leastZoom, x: 0.5, y: 0.5 });
  useEffect(() => {
    if (preview.current) drawCrop(preview.current, photo, framing);
  }, [photo, framing]);

  function draw(side: number): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    drawCrop(canvas, photo, framing);
    return canvas;
  }

  const slider = (name: keyof Framing, min: number, max: number) => (
    <label className={styles.slider}>
      {t(`crop.${name}`)}
      <input
        type="range"
        min={min}
        max={max}
        step={0.02}
        value={framing[name]}
        onChange={({ target }) => setFraming({ ...framing, [name]: target.valueAsNumber })}
      />
    </label>
  );

  return (
    <ConfirmDialog {...dialog} onConfirm={() => onSave(draw)}>
      <canvas
        ref={preview}
        className={styles.preview}
        data-shape={shape}
        width={PREVIEW_SIDE}
        height={PREVIEW_SIDE}
        aria-hidden="true"
      />
      <div>
        {slider("zoom", leastZoom, MOST_ZOOM)}
        {slider("x", 0, 1)}
        {slider("y", 0, 1)}
      </div>
    </ConfirmDialog>
  );
}
